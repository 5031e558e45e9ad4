import type { Curves, ScoreHistogram, Summary, View } from '#core';
import type { Ready } from '../../engine/loaded.ts';
import type { Questions } from '../../engine/questions.ts';
import { firstView, histogramBins } from '../defaults.ts';
import { spareColumns } from '../intervals/spare-columns.ts';

/** All that the overview shows, and the view that it answers. */
export interface OverviewAnswers {
  view: View;
  summary: Summary;
  curves: Curves;
  histogram: ScoreHistogram | null;
}

/** No threshold changes the charts, so they are taken from `known` where it has them. */
export async function askOverview(
  questions: Questions,
  view: View,
  known?: OverviewAnswers,
): Promise<OverviewAnswers> {
  const charts =
    known?.view.model === view.model && known.view.positive === view.positive ? known : undefined;
  const [summary, curves, histogram] = await Promise.all([
    questions.summary(view),
    charts ? charts.curves : questions.curves(view),
    charts ? charts.histogram : questions.histogram(view, histogramBins),
  ]);
  return { view, summary, curves, histogram };
}

/** The model and the positive class of an earlier reading, found by name. */
function keptChoices({ view, summary }: OverviewAnswers, { classes, models }: Summary): Partial<View> {
  const model = models.findIndex(({ name }) => name === summary.models[view.model]?.name);
  const positive = classes.findIndex((name) => view.positive !== undefined && name === summary.positive);
  return { ...(model >= 0 && { model }), ...(positive >= 0 && { positive }) };
}

/**
 * Opens on the first model with scores, since there is most to see of it. What the user chose in an `earlier`
 * reading of the same files comes first.
 */
export async function askFirstOverview(
  { questions, files }: Ready,
  earlier?: OverviewAnswers,
): Promise<OverviewAnswers> {
  const cluster = earlier?.view.cluster;
  const keepsCluster = cluster && spareColumns(files).some(({ reference }) => reference === cluster);
  if (keepsCluster) await questions.attach(cluster, true);
  const start = keepsCluster ? { ...firstView, cluster } : firstView;
  const answers = await askOverview(questions, start);
  const scored = answers.summary.models.findIndex(({ has_scores }) => has_scores);
  const view = {
    ...start,
    model: Math.max(0, scored),
    ...(earlier && keptChoices(earlier, answers.summary)),
  };
  return view.model > 0 || view.positive !== undefined ? askOverview(questions, view) : answers;
}
