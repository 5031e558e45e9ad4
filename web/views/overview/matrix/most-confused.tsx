import type { ConfusionCell } from '#core';
import { formatCount, shortened } from '../../../ui/format.ts';
import { TableCard, type TableColumn } from '../../../ui/tables/data-table.tsx';
import type { MatrixCell } from './matrix.ts';

interface MostConfusedProps {
  classes: readonly string[];
  cells: readonly ConfusionCell[];
  onCell?: (cell: MatrixCell) => void;
}

export function MostConfused({ classes, cells, onCell }: MostConfusedProps) {
  const side = (header: string, key: 'actual' | 'predicted'): TableColumn<ConfusionCell> => ({
    header,
    left: true,
    value: (cell) => classes[cell[key]] ?? '',
    cell: (cell) => <span title={classes[cell[key]]}>{shortened(classes[cell[key]] ?? '')}</span>,
  });
  const cases: TableColumn<ConfusionCell> = {
    header: 'Cases',
    value: ({ count }) => count,
    cell: ({ actual, predicted, count }) =>
      onCell ? (
        <button
          type="button"
          class="link table-name"
          title="Show these rows"
          onClick={() => onCell({ actual, predicted })}
        >
          {formatCount(count)}
        </button>
      ) : (
        formatCount(count)
      ),
  };
  return (
    <TableCard
      title="Most confused pairs"
      columns={[side('Actual', 'actual'), side('Taken for', 'predicted'), cases]}
      rows={cells}
      pageSize={classes.length > 12 ? 15 : 10}
    >
      {cells.length === 0 && <p class="muted">There are no mistakes.</p>}
    </TableCard>
  );
}
