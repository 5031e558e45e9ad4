import type { Describe } from '../../charts/description.ts';
import { withMarks } from '../../charts/description.ts';
import { operatingMarks } from '../../charts/overview/curve-chart.ts';
import { precisionRecallChart } from '../../charts/overview/precision-recall.ts';
import { rocChart } from '../../charts/overview/roc.ts';
import { scoreHistogramChart, thresholdMarks } from '../../charts/overview/score-histogram.ts';
import {
  type ModelCurves,
  modelCurvesChart,
  mostOverlaid,
  operatingDots,
} from '../../charts/uncertainty/model-curves.ts';
import { standings } from '../../views/compare/standings.ts';
import { sidesOf } from '../../views/overview/sentences.ts';
import type { ModelReport, Report } from '../report.ts';
import { present } from './blocks.ts';
import { titleFor } from './words.ts';

/** A chart whose title says which model it is of. */
export function modelChart(report: Report, model: ModelReport, describe: Describe): Describe {
  return (theme) => {
    const chart = describe(theme);
    return { ...chart, title: titleFor(report, model, chart.title) };
  };
}

/** One model's histogram and curves, with its predictions marked. */
export function scoreCharts(report: Report, model: ModelReport): Describe[] {
  const { curves, histogram, score, outcomes, basis, bootstrap } = model;
  if (!curves?.main) return [];
  const sides = sidesOf(report);
  const values = { curves, classes: report.classes, bands: bootstrap?.bands };
  const charts = present([
    histogram &&
      sides &&
      score &&
      withMarks(
        (theme) => scoreHistogramChart({ histogram, sides, scoreClass: score.score_class }, theme),
        (theme) => thresholdMarks(score, basis === 'threshold' ? outcomes : undefined, theme),
      ),
    withMarks(
      (theme) => rocChart(values, theme),
      (theme) => operatingMarks('roc', model, theme),
    ),
    withMarks(
      (theme) => precisionRecallChart(values, theme),
      (theme) => operatingMarks('pr', model, theme),
    ),
  ]);
  return charts.map((chart) => modelChart(report, model, chart));
}

/** The curves of the best models, as many as can be told apart. */
export function bestCurves(report: Report): ModelCurves[] {
  const all = standings(report).flatMap((index) => {
    const model = report.models[index];
    return model?.curves?.main ? [{ index, name: model.name, curves: model.curves.main }] : [];
  });
  return all.slice(0, mostOverlaid).sort((a, b) => a.index - b.index);
}

export function overlaidCharts(report: Report): Describe[] {
  const curves = bestCurves(report);
  return (curves.length > 0 ? (['roc', 'pr'] as const) : []).map((kind) =>
    withMarks(
      (theme) => modelCurvesChart(kind, curves, theme),
      (theme) => operatingDots(kind, curves, report.models, theme),
    ),
  );
}
