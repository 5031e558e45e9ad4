import type { Settings, View } from '#core';
import type { Result } from '../../page/state.ts';
import type { Report } from '../../report/report.ts';
import { settingsText } from '../../report/sections/data.ts';
import { formatThreshold } from '../../ui/format.ts';

/** How to read a new file as the report's was read. The file that held the truth had a name of its own. */
export const settingsFrom = ({ settings }: Report): Settings => ({ ...settings, truth_file: undefined });

/** The report's view of other data. A threshold carries over only to the same model's score for the same class. */
export async function viewFrom(report: Report, { questions, summary }: Result): Promise<Partial<View>> {
  const { beta, top_k } = report.options.view;
  const found = report.positive === undefined ? -1 : summary.classes.indexOf(report.positive);
  const positive = found < 0 ? undefined : found;
  const { models } = await questions.summary({ positive });
  const isOnlyModel = models.length === 1 && report.models.length === 1;
  const thresholds = models.map(({ name, score }) => {
    const saved = report.models.find((model) => isOnlyModel || model.name === name)?.score;
    const isAlike = score?.score_class === saved?.score_class && score?.scale === saved?.scale;
    return saved?.chosen && isAlike ? saved.threshold : null;
  });
  return { beta, top_k, thresholds, positive };
}

/** What the two above carry over, in words. */
export function reusedText(report: Report): string {
  const { positive, models } = report;
  const thresholds = models.flatMap(({ name, score }) =>
    score?.chosen
      ? [`threshold${models.length > 1 ? ` of ${name}` : ''} = ${formatThreshold(score.threshold)}`]
      : [],
  );
  const parts = [settingsText({ ...settingsFrom(report), positive }), ...thresholds].filter(Boolean);
  return parts.length > 0 ? `Settings: ${parts.join('; ')}.` : 'It was made with nothing set.';
}
