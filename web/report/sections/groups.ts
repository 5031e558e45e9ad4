import { forestChart } from '../../charts/uncertainty/forest.ts';
import { formatCount } from '../../ui/format.ts';
import { metricName } from '../../ui/metrics.ts';
import { textTable } from '../../ui/tables/columns.ts';
import { leadMetric } from '../../views/groups/answers.ts';
import { forestValues } from '../../views/groups/forest-values.ts';
import { gapOf, spreadOf } from '../../views/groups/sentences.ts';
import {
  groupedIds,
  groupFigureColumn,
  groupRows,
  sizeColumns,
  smallNote,
  spreadColumns,
} from '../../views/groups/tables.ts';
import type { ModelReport, Report } from '../report.ts';
import { figures, paragraph, type Section, section, table } from './blocks.ts';
import { modelChart } from './charts.ts';
import { titleFor } from './words.ts';

/** Of more groups, those furthest from the overall figure are listed. The JSON report has them all. */
const mostListed = 40;

function groupBlocks(report: Report, model: ModelReport) {
  const { groups } = model;
  const metric = groups && leadMetric(groups, report.options.group_metric);
  if (!groups || !metric) return [];
  const all = groupRows(groups);
  const isCut = all.length > mostListed;
  const rows = isCut ? metric.figures.slice(0, mostListed).flatMap(({ group }) => all[group] ?? []) : all;
  const ids = groupedIds(groups);
  const hasSmall = groups.metrics.some((one) => one.figures.some(({ small }) => small));
  return [
    paragraph(report.models.length > 1 && `${model.name}:`, gapOf(groups, metric), spreadOf(metric)),
    table(
      titleFor(report, model, `Largest gaps by ${groups.column}`),
      textTable(spreadColumns(groups), groups.metrics),
      'The mean and standard deviation (SD) count each group once. p tests whether the groups differ, for that figure alone.',
    ),
    table(
      titleFor(report, model, `Figures by ${groups.column}, with 95% intervals`),
      textTable([...sizeColumns(groups), ...ids.map(groupFigureColumn)], rows),
      isCut &&
        `The ${mostListed} of ${formatCount(all.length)} groups with the largest gaps in ${metricName(metric.id)}.`,
      hasSmall && smallNote,
    ),
    figures(modelChart(report, model, (theme) => forestChart(forestValues(groups, metric), theme))),
  ];
}

export const groupSections = (report: Report): Section[] =>
  section('Groups', ...report.models.flatMap((model) => groupBlocks(report, model)));
