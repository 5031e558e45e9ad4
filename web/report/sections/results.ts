import type { ChartDescription, Describe } from '../../charts/description.ts';
import type { Mark } from '../../charts/marks.ts';
import { operatingMarks } from '../../charts/overview/curve-chart.ts';
import { precisionRecallChart } from '../../charts/overview/precision-recall.ts';
import { rocChart } from '../../charts/overview/roc.ts';
import { scoreHistogramChart, thresholdMarks } from '../../charts/overview/score-histogram.ts';
import { formatCount } from '../../ui/format.ts';
import { metricFormat, metricRegistry } from '../../ui/metrics.ts';
import type { Theme } from '../../ui/theme.ts';
import { headlineIds } from '../../views/overview/figures/shown-figures.ts';
import { outcomeMatrix } from '../../views/overview/matrix/matrix.ts';
import { baselineOf, basisOf, sidesOf, verdictOf } from '../../views/overview/sentences.ts';
import type { ModelReport, Report } from '../report.ts';
import { type Drawing, figures, paragraph, present, type Section, section, table } from './blocks.ts';
import {
  figureName,
  figureNotes,
  figureText,
  intervalText,
  remarks,
  shownModel,
  titleFor,
  valueText,
} from './words.ts';

/** Of more models, only the one on screen has its matrix shown. */
const mostMatrices = 8;

const youdenRemark =
  'The scores are not probabilities, so the threshold is the one with the best Youden’s J on this file.';

const startsAtYouden = ({ basis, score }: ModelReport) =>
  basis === 'threshold' && !score?.chosen && score?.start.reason === 'best_youden';

const allMetrics = ({ models }: Report) => Object.assign({}, ...models.map(({ metrics }) => metrics));

function idsOf(report: Report): string[] {
  const metrics = allMetrics(report);
  return metricRegistry.map(({ id }) => id).filter((id) => id in metrics);
}

/** A chart of one model, with marks over it and the model's name in its title. */
export function modelChart(
  report: Report,
  model: ModelReport,
  describe: Describe,
  marks?: (theme: Theme) => Mark[],
): Describe {
  return (theme): ChartDescription => {
    const chart = describe(theme);
    return {
      ...chart,
      title: titleFor(report, model, chart.title),
      marks: [...(chart.marks ?? []), ...(marks?.(theme) ?? [])],
    };
  };
}

function scoreCharts(report: Report, model: ModelReport): Describe[] {
  const { curves, histogram, score, outcomes, basis, metrics } = model;
  if (!curves?.main) return [];
  const sides = sidesOf(report);
  const values = { curves, classes: report.classes };
  const dot = (x: string, y: string) => (theme: Theme) =>
    operatingMarks(metrics[x]?.value, metrics[y]?.value, basis, theme);
  return present([
    histogram &&
      sides &&
      score &&
      modelChart(
        report,
        model,
        (theme) => scoreHistogramChart({ histogram, sides, scoreClass: score.score_class }, theme),
        (theme) => thresholdMarks(score, basis === 'threshold' ? outcomes : undefined, theme),
      ),
    modelChart(report, model, (theme) => rocChart(values, theme), dot('fpr', 'recall')),
    modelChart(report, model, (theme) => precisionRecallChart(values, theme), dot('recall', 'precision')),
  ]);
}

function matrixOf(report: Report, model: ModelReport): Drawing | undefined {
  const { outcomes, confusion } = model;
  const sides = sidesOf(report);
  const matrix =
    outcomes && sides
      ? outcomeMatrix(outcomes, sides)
      : confusion && { classes: report.classes, counts: confusion };
  return matrix && { title: titleFor(report, model, 'Confusion matrix'), matrix };
}

function oneModel(report: Report, model: ModelReport): Section[] {
  const { metrics, baseline } = model;
  const ids = idsOf(report);
  const rows = ids.map((id) => {
    const format = metricFormat(id);
    const [figure, toBeat] = [metrics[id], baseline.metrics[id]];
    return [
      figureName(report, id),
      valueText(figure, format),
      intervalText(figure, format),
      valueText(toBeat, format),
    ];
  });
  return section(
    'Results',
    paragraph(verdictOf(report, 0), baselineOf(report, model)),
    paragraph(
      `The predictions are taken ${basisOf(model).replace(/^./, (first) => first.toLowerCase())}.`,
      startsAtYouden(model) && youdenRemark,
    ),
    table(
      'Figures',
      { header: ['Figure', 'Value', '95% CI', 'Baseline'], rows },
      ...figureNotes(ids.map((id) => [figureName(report, id), metrics[id]])),
    ),
    figures(matrixOf(report, model), ...scoreCharts(report, model)),
  );
}

function severalModels(report: Report, shown: ModelReport): Section[] {
  const { models, task } = report;
  const headline = headlineIds(allMetrics(report), task);
  const ids = idsOf(report);
  const cells = shown.outcomes ? (['tp', 'fn', 'fp', 'tn'] as const) : [];
  const everyone = [...models, { name: 'Baseline', metrics: shown.baseline.metrics }];
  const withMatrix = cells.length > 0 ? [] : models.length <= mostMatrices ? models : [shown];
  return section(
    'Results',
    paragraph(baselineOf(report, shown)),
    table('Models side by side, with 95% intervals', {
      header: ['Model', ...headline.map((id) => figureName(report, id))],
      rows: models.map(({ name, metrics }) => [
        name,
        ...headline.map((id) => figureText(metrics[id], metricFormat(id))),
      ]),
    }),
    table(
      'Predictions',
      {
        header: ['Model', 'Rows', ...cells.map((cell) => cell.toUpperCase()), 'Taken'],
        rows: models.map((model) => [
          model.name,
          formatCount(model.rows),
          ...cells.map((cell) => formatCount(model.outcomes?.[cell] ?? Number.NaN)),
          basisOf(model),
        ]),
      },
      ...remarks(models.map((model) => [model.name, startsAtYouden(model) ? youdenRemark : undefined])),
    ),
    table(
      'All figures',
      {
        header: ['Figure', ...everyone.map(({ name }) => name)],
        rows: ids.map((id) => [
          figureName(report, id),
          ...everyone.map(({ metrics }) => valueText(metrics[id], metricFormat(id))),
        ]),
      },
      ...figureNotes(
        models.flatMap(({ name, metrics }) =>
          ids.map((id) => [`${figureName(report, id)} of ${name}`, metrics[id]] as const),
        ),
      ),
    ),
    figures(...withMatrix.map((model) => matrixOf(report, model)), ...scoreCharts(report, shown)),
  );
}

export function resultsSections(report: Report): Section[] {
  const shown = shownModel(report);
  if (!shown) return [];
  return report.models.length > 1 ? severalModels(report, shown) : oneModel(report, shown);
}
