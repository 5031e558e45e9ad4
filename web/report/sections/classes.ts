import { valueText } from '../../ui/figure-text.ts';
import { formatCount } from '../../ui/format.ts';
import { metricFormat, metricName } from '../../ui/metrics.ts';
import {
  averageLines,
  type ClassLine,
  classLines,
  classMetricIds,
} from '../../views/overview/class-lines.ts';
import type { ModelReport, Report } from '../report.ts';
import { type Section, section, table } from './blocks.ts';
import { figureNotes, titleFor } from './words.ts';

/** Of more classes, the weakest are listed. The JSON report has them all. */
const mostListed = 40;
const mostConfused = 10;

function classTable(report: Report, model: ModelReport) {
  const noun = report.task === 'multilabel' ? 'label' : 'class';
  const all = classLines(report.classes, model.report);
  const isCut = all.length > mostListed;
  const f1 = ({ figures }: ClassLine) => figures.f1.value ?? 1;
  const listed = isCut ? all.toSorted((a, b) => f1(a) - f1(b)).slice(0, mostListed / 2) : all;
  const lines = [...listed, ...averageLines(model.report)];
  // Labels have no matrix in common, so each one's own stands in its row.
  const cells = noun === 'label' ? (['tp', 'fp', 'fn', 'tn'] as const) : [];
  const ids = classMetricIds(model.report);
  return table(
    titleFor(report, model, `Per-${noun} report`),
    {
      header: [
        noun === 'label' ? 'Label' : 'Class',
        ...ids.map(metricName),
        'Support',
        ...cells.map((cell) => cell.toUpperCase()),
      ],
      rows: lines.map(({ name, figures }) => [
        name,
        ...ids.map((id) => valueText(figures[id], metricFormat(id))),
        formatCount(figures.support),
        ...cells.map((cell) => (figures.outcomes ? formatCount(figures.outcomes[cell]) : '')),
      ]),
    },
    isCut &&
      `The ${listed.length} of ${formatCount(all.length)} with the lowest F1. The averages are of all.`,
    ...figureNotes(
      lines.flatMap(({ name, figures }) =>
        ids.map((id) => [metricName(id), figures[id] && { ...figures[id], no_ci: undefined }, name] as const),
      ),
    ),
  );
}

function confusedTable(report: Report, model: ModelReport) {
  const { classes } = report;
  return table(titleFor(report, model, 'Most confused pairs'), {
    header: ['Actual', 'Taken for', 'Cases'],
    rows: model.most_confused
      .slice(0, mostConfused)
      .map(({ actual, predicted, count }) => [
        classes[actual] ?? '',
        classes[predicted] ?? '',
        formatCount(count),
      ]),
  });
}

/** Several models of two classes have none: their figures already say it all. */
export function classSections(report: Report): Section[] {
  const { task, models } = report;
  if (task === 'binary' && models.length > 1) return [];
  const tables = models.flatMap((model) => [classTable(report, model), confusedTable(report, model)]);
  return section(task === 'multilabel' ? 'Labels' : 'Classes', ...tables);
}
