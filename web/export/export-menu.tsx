import { signal } from '@preact/signals';
import type { Summary } from '#core';
import { type Result, result, saved } from '../page/state.ts';
import { buildReport } from '../report/build.ts';
import { toHtml } from '../report/html.ts';
import { toJson } from '../report/json.ts';
import { toMarkdown } from '../report/markdown.ts';
import type { Report } from '../report/report.ts';
import { toScikitLearn } from '../report/scikit-learn.ts';
import { type Action, Menu } from '../ui/menu.tsx';
import { ProgressCard } from '../ui/progress-card.tsx';
import { copyText } from './clipboard.ts';
import { download, fileStem } from './download.ts';
import { isQuickToResample, pageChoices } from './page-choices.ts';

const formats = {
  html: { type: 'text/html', write: toHtml },
  md: { type: 'text/markdown', write: toMarkdown },
  json: { type: 'application/json', write: toJson },
};
type Format = keyof typeof formats;

/** The report that is being worked out, and of which load. */
const working = signal<{ load: number; cancel: () => void } | undefined>(undefined);
const progress = signal(0);

function save(report: Report, format: Format): void {
  const { type, write } = formats[format];
  download(
    `${fileStem(report.inputs[0]?.name ?? '', 'report')}.${format}`,
    new Blob([write(report)], { type }),
  );
}

async function buildAndSave(shown: Result, format: Format, resamples: boolean): Promise<void> {
  const controller = new AbortController();
  const job = { load: shown.id, cancel: () => controller.abort() };
  working.value?.cancel();
  working.value = job;
  progress.value = 0;
  const watching = { signal: controller.signal, onProgress: (share: number) => (progress.value = share) };
  try {
    const report = await buildReport(shown, { ...pageChoices(shown, resamples), ...watching });
    if (!controller.signal.aborted) save(report, format);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    if (working.value === job) working.value = undefined;
  }
}

function actionsFor(summary: Summary, make: (format: Format) => unknown, more: Action[] = []): Action[] {
  return [
    { label: 'Report to read or print (HTML)', exportId: 'html', run: () => make('html') },
    { label: 'Report as Markdown', exportId: 'markdown', run: () => make('md') },
    { label: 'Report to open again (JSON)', exportId: 'json', run: () => make('json') },
    ...more,
    { label: 'Copy in scikit-learn’s layout', done: 'Copied', run: () => copyText(toScikitLearn(summary)) },
  ];
}

/** A report for people gets its bootstrap unasked where that is quick, as the page does. JSON never does. */
function resultActions(shown: Result): Action[] {
  const isQuick = isQuickToResample(shown);
  const resampled = (format: Format) => ({
    label: `${format.toUpperCase()} with bootstrap intervals`,
    run: () => buildAndSave(shown, format, true),
  });
  const more = [...(isQuick ? [] : [resampled('html')]), resampled('json')];
  return actionsFor(
    shown.summary,
    (format) => buildAndSave(shown, format, isQuick && format !== 'json'),
    more,
  );
}

/** The whole evaluation, to take away. Charts and tables have menus of their own. */
export function ExportMenu() {
  const [shown, report, job] = [result.value, saved.value?.report, working.value];
  const actions = report
    ? actionsFor(report, (format) => save(report, format))
    : shown && resultActions(shown);
  return (
    <>
      <Menu label="Export" actions={actions ?? []} />
      {job && job.load === shown?.id && (
        <ProgressCard label="Share of the report that is done" share={progress} onCancel={job.cancel}>
          Making the report
        </ProgressCard>
      )}
    </>
  );
}
