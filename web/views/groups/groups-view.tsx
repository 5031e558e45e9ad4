import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GroupedMetric, Groups } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { forestChart } from '../../charts/uncertainty/forest.ts';
import { FigureLessons } from '../../ui/figure.tsx';
import { metricName } from '../../ui/metrics.ts';
import { TableCard, type TableColumn } from '../../ui/tables/data-table.tsx';
import { Pager } from '../../ui/tables/pager.tsx';
import { figureCells } from '../overview/figures/figure-column.tsx';
import { forestPageSize, forestValues } from './forest-values.ts';
import { gapOf, spreadOf } from './sentences.ts';
import {
  type GroupRow,
  groupedIds,
  groupFigureColumn,
  groupRows,
  sizeColumns,
  smallNote,
  spreadColumns,
} from './tables.ts';
import './groups.css';

interface GroupsViewProps {
  groups: Groups;
  /** The one in the forest plot. */
  metric: GroupedMetric;
  onMetric: (id: string) => void;
  /** Of the forest plot. */
  page: number;
  onPage: (page: number) => void;
  /** Beside the plot's title. */
  controls?: ComponentChildren;
}

function GroupTable({ groups }: { groups: Groups }) {
  const rows = useMemo(() => groupRows(groups), [groups]);
  const withMark = (id: string): TableColumn<GroupRow> => ({
    ...groupFigureColumn(id),
    cell: (row) => (
      <>
        {row.figures[id]?.small && <span class="muted">† </span>}
        {figureCells<GroupRow>(id, ({ figures }) => figures[id]?.figure).cell?.(row)}
      </>
    ),
  });
  return (
    <TableCard
      title="Every group"
      class="group-table"
      hint={`${groups.groups[0]?.outcomes ? 'The same threshold holds in all of them. ' : ''}${smallNote}`}
      columns={[...sizeColumns(groups), ...groupedIds(groups).map(withMark)]}
      rows={rows}
      initialSort={groups.numeric ? undefined : { column: 0, descending: false }}
      sortable
    />
  );
}

function GapTable({ groups, metric, onMetric }: GroupsViewProps) {
  const button = ({ id }: GroupedMetric) => (
    <button type="button" class="link table-name" onClick={() => onMetric(id)}>
      {metricName(id)}
    </button>
  );
  return (
    <TableCard
      title="Largest gaps"
      hint="The mean and standard deviation (SD) count each group once, as for folds. p tests whether the groups differ, for that figure alone."
      columns={spreadColumns(groups).map((column, place) =>
        place === 0 ? { ...column, cell: button } : column,
      )}
      rows={groups.metrics}
      isCurrent={({ id }) => id === metric.id}
    >
      <FigureLessons ids={groups.metrics.map(({ id }) => id)} />
    </TableCard>
  );
}

/** Where a model does worse: one figure as a forest plot, then every figure's gaps, then every group. */
export function GroupsView(props: GroupsViewProps) {
  const { groups, metric, page, onPage, controls } = props;
  const values = forestValues(groups, metric, page);
  const withheld = new Set(values.rows.flatMap(({ figure }) => figure.reason ?? figure.no_ci ?? []));
  return (
    <div class="stack groups">
      <header aria-live="polite">
        <p class="lead">{gapOf(groups, metric)}</p>
        <p class="muted">{spreadOf(metric)}</p>
      </header>
      <div class="forest" style={{ '--rows': values.rows.length }}>
        <Chart
          describe={(theme) => forestChart(values, theme)}
          inputs={[groups, metric, page]}
          hint={`The furthest from the overall figure come first, and small groups last. ${smallNote}`}
          controls={controls}
        >
          {withheld.size > 0 && <p class="muted small">{[...withheld].join(' ')}</p>}
          <Pager
            noun="groups"
            total={metric.figures.length}
            pageSize={forestPageSize}
            page={page}
            onPage={onPage}
          />
        </Chart>
      </div>
      <GapTable {...props} />
      <GroupTable key={groups.column} groups={groups} />
    </div>
  );
}
