import { figureText, intervalText, valueText } from '../../ui/figure-text.ts';
import { formatCount, uncapitalised } from '../../ui/format.ts';
import { anyMetrics, metricFormat, metricIds } from '../../ui/metrics.ts';
import { leaderOf, leadTested } from '../../views/compare/sentences.ts';
import { leaderboardOf } from '../../views/compare/tables.ts';
import { headlineIds } from '../../views/overview/figures/shown-figures.ts';
import { matrixOf } from '../../views/overview/matrix/matrix.ts';
import { baselineOf, basisOf, verdictOf } from '../../views/overview/sentences.ts';
import type { ModelReport, Report } from '../report.ts';
import { type Drawing, figures, paragraph, type Section, section, table } from './blocks.ts';
import { overlaidCharts, scoreCharts } from './charts.ts';
import { figureName, figureNotes, remarks, titleFor } from './words.ts';

/** Of more models, only the one on screen has its matrix shown. */
const mostMatrices = 8;

const youdenRemark =
  'The scores are not probabilities, so the threshold is the one with the best Youden’s J on this file.';

const startsAtYouden = ({ basis, score }: ModelReport) =>
  basis === 'threshold' && !score?.chosen && score?.start.reason === 'best_youden';

/** Averages over the classes say little about a two-class question. */
function idsOf(report: Report): string[] {
  const metrics = anyMetrics(report.models);
  const isAside = (id: string) => report.positive !== undefined && /^(macro|micro|weighted)_/.test(id);
  return metricIds((id) => id in metrics && !isAside(id));
}

function matrixDrawing(report: Report, model: ModelReport): Drawing | undefined {
  const matrix = matrixOf(report, model);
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
      `The predictions are taken ${uncapitalised(basisOf(model))}.`,
      startsAtYouden(model) && youdenRemark,
    ),
    table(
      'Metrics',
      { header: ['Metric', 'Value', '95% CI', 'Baseline'], rows },
      ...figureNotes(ids.map((id) => [figureName(report, id), metrics[id]])),
    ),
    figures(matrixDrawing(report, model), ...scoreCharts(report, model)),
  );
}

function severalModels(report: Report, shown: ModelReport): Section[] {
  const { models, task } = report;
  const headline = headlineIds(anyMetrics(models), task);
  const { entrants } = leaderboardOf(report);
  const ids = idsOf(report);
  const cells = shown.outcomes ? (['tp', 'fp', 'fn', 'tn'] as const) : [];
  const withMatrix = cells.length > 0 ? [] : models.length <= mostMatrices ? models : [shown];
  return section(
    'Results',
    paragraph(leaderOf(report), leadTested(report, report.comparisons), baselineOf(report, shown)),
    table('Models side by side, with 95% intervals', {
      header: ['Model', ...headline.map((id) => figureName(report, id))],
      rows: entrants.map(({ name, metrics }) => [
        name,
        ...headline.map((id) => figureText(metrics[id], metricFormat(id))),
      ]),
    }),
    table(
      'Predictions',
      {
        header: ['Model', 'Rows', ...cells.map((cell) => cell.toUpperCase()), 'Made'],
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
      'All metrics',
      {
        header: ['Metric', ...models.map(({ name }) => name)],
        rows: ids.map((id) => [
          figureName(report, id),
          ...models.map(({ metrics }) => valueText(metrics[id], metricFormat(id))),
        ]),
      },
      ...figureNotes(
        models.flatMap(({ name, metrics }) =>
          ids.map((id) => [figureName(report, id), metrics[id], name] as const),
        ),
      ),
    ),
    figures(...withMatrix.map((model) => matrixDrawing(report, model)), ...overlaidCharts(report)),
  );
}

export function resultsSections(report: Report): Section[] {
  const shown = report.models[report.options.view.model];
  if (!shown) return [];
  return report.models.length > 1 ? severalModels(report, shown) : oneModel(report, shown);
}
