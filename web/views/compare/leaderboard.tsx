import type { ComponentChildren } from 'preact';
import type { Summary } from '#core';
import { FigureLessons } from '../../ui/figure.tsx';
import { shortened } from '../../ui/format.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { TableCard, type TableColumn } from '../../ui/tables/data-table.tsx';
import { figureCells } from '../overview/figures/figure-column.tsx';
import { type Entrant, leaderboardOf } from './tables.ts';

export function ModelName({ name, index }: Pick<Entrant, 'name' | 'index'>) {
  return (
    <span class={index === undefined ? 'muted' : undefined}>
      {index !== undefined && <Swatch index={index} />}
      {shortened(name, 48)}
    </span>
  );
}

/** Every model and the baseline, with the best of each column marked. */
export function Leaderboard({ summary, controls }: { summary: Summary; controls?: ComponentChildren }) {
  const { ids, entrants, best } = leaderboardOf(summary);
  const marked = (id: string): TableColumn<Entrant> => {
    const column = figureCells<Entrant>(id, ({ metrics }) => metrics[id]);
    return {
      ...column,
      cell: (entrant) =>
        column.value(entrant) === best[id] ? (
          <strong class="leaderboard-best">
            <span class="visually-hidden">Best: </span>
            {column.cell?.(entrant)}
          </strong>
        ) : (
          column.cell?.(entrant)
        ),
    };
  };
  const isUneven = new Set(summary.models.map(({ rows }) => rows)).size > 1;
  return (
    <TableCard
      title="Leaderboard"
      class="leaderboard"
      controls={controls}
      hint={`★ marks the best of each column. Each model is at its own threshold${isUneven ? ' and on its own rows, which differ in number' : ''}.`}
      columns={[
        { header: 'Model', value: ({ name }) => name, cell: (entrant) => <ModelName {...entrant} /> },
        ...ids.map(marked),
      ]}
      rows={entrants}
      sortable
    >
      <FigureLessons ids={ids} />
    </TableCard>
  );
}
