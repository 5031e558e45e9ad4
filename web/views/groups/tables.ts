import type { Group, GroupedMetric, GroupFigure, Groups, Spread } from '#core';
import { abridged, formatCount, formatPValue, shortened } from '../../ui/format.ts';
import { metricFormat, metricIds, metricName } from '../../ui/metrics.ts';
import type { Column } from '../../ui/tables/columns.ts';
import { figureColumn } from '../overview/figures/shown-figures.ts';
import { figureOf } from './sentences.ts';

export interface GroupRow extends Group {
  /** By the metric's id. */
  figures: Record<string, GroupFigure>;
}

export const smallNote = '†\u00a0Small: fewer than 30 cases, or fewer than 10 behind this figure.';

export const groupedIds = ({ metrics }: Groups): string[] =>
  metricIds((id) => metrics.some((metric) => metric.id === id));

export function groupRows({ groups, metrics }: Groups): GroupRow[] {
  const rows = groups.map((group): GroupRow => ({ ...group, figures: {} }));
  for (const { id, figures } of metrics) {
    for (const entry of figures) Object.assign(rows[entry.group]?.figures ?? {}, { [id]: entry });
  }
  return rows;
}

/** The name and the sizes of a group. */
export function sizeColumns({ column, groups }: Groups): Column<GroupRow>[] {
  const counted = (header: string, count: (row: GroupRow) => number): Column<GroupRow> => ({
    header,
    value: count,
    text: (row) => formatCount(count(row)),
  });
  return [
    { header: shortened(column, 40), value: ({ name }) => name },
    counted('Cases', ({ total }) => total),
    ...(groups[0]?.outcomes
      ? [counted('Positives', ({ outcomes }) => (outcomes ? outcomes.tp + outcomes.fn : 0))]
      : []),
  ];
}

export function groupFigureColumn(id: string): Column<GroupRow> {
  const column = figureColumn<GroupRow>(id, ({ figures }) => figures[id]?.figure);
  return { ...column, text: (row) => `${column.text?.(row)}${row.figures[id]?.small ? ' †' : ''}` };
}

/** For a table with a row for each metric. */
export function spreadColumns({ groups }: Groups): Column<GroupedMetric>[] {
  const measure = (
    header: string,
    value: (metric: GroupedMetric) => number | null | undefined,
  ): Column<GroupedMetric> => ({
    header,
    value: (metric) => value(metric) ?? null,
    text: (metric) => {
      const found = value(metric);
      return typeof found === 'number' ? metricFormat(metric.id)(found) : '–';
    },
  });
  const extreme = (
    header: string,
    end: keyof Pick<Spread, 'lowest' | 'highest'>,
  ): Column<GroupedMetric> & { left: true } => {
    const entryOf = (metric: GroupedMetric) => metric.spread && figureOf(metric, metric.spread[end]);
    const column = measure(header, (metric) => entryOf(metric)?.figure.value);
    const where = (entry?: GroupFigure) =>
      entry ? ` in ${abridged(groups[entry.group]?.name ?? '', 18)}${entry.small ? ' †' : ''}` : '';
    return { ...column, left: true, text: (metric) => `${column.text?.(metric)}${where(entryOf(metric))}` };
  };
  return [
    { header: 'Figure', value: ({ id }) => metricName(id) },
    measure('Gap', ({ spread }) => spread?.range),
    extreme('Lowest', 'lowest'),
    extreme('Highest', 'highest'),
    measure('Overall', ({ overall }) => overall.value),
    measure('Mean', ({ spread }) => spread?.mean),
    measure('SD', ({ spread }) => spread?.standard_deviation),
    {
      header: 'p',
      value: ({ spread }) => spread?.p ?? null,
      text: ({ spread }) => (spread?.p === undefined ? '–' : formatPValue(spread.p)),
    },
  ];
}
