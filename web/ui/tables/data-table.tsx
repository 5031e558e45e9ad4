import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tableActions } from '../../export/actions.ts';
import { Card, type CardProps } from '../card.tsx';
import { type Column, cellText, sortedBy, textTable, valueTable } from './columns.ts';
import { Pager } from './pager.tsx';
import { Scroller } from './scroller.tsx';

export interface TableColumn<Row> extends Column<Row> {
  /** For a cell that is more than text. */
  cell?: (row: Row) => ComponentChildren;
  /** Columns of figures stand right; this is for words. The first column names the row and stands left. */
  left?: boolean;
}

interface Sort {
  column: number;
  descending: boolean;
}

interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  title: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  /** Totals and averages, which stay at the foot of every page. */
  footer?: readonly Row[];
  sortable?: boolean;
  initialSort?: Sort;
  isCurrent?: (row: Row) => boolean;
  pageSize?: number;
}

export function DataTable<Row>(props: DataTableProps<Row>) {
  const { title, columns, rows, footer = [], sortable, initialSort, isCurrent, pageSize = 25 } = props;
  const [sort, setSort] = useState(initialSort);
  const [wantedPage, setPage] = useState(0);
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(rows.length / pageSize) - 1));
  const sorted = useMemo(() => {
    const column = sort && columns[sort.column];
    return column ? sortedBy(rows, column, sort.descending) : rows;
  }, [rows, columns, sort]);

  const isLeft = (index: number) => index === 0 || Boolean(columns[index]?.left);
  const sortBy = (column: number) => {
    const hasNumbers = rows.some((row) => typeof columns[column]?.value(row) === 'number');
    setSort({ column, descending: sort?.column === column ? !sort.descending : hasNumbers });
    setPage(0);
  };
  const line = (row: Row, key: number) => (
    <tr key={key} aria-current={isCurrent?.(row) || undefined}>
      {columns.map((column, index) => {
        const Cell = index === 0 ? 'th' : 'td';
        return (
          <Cell
            key={index}
            scope={index === 0 ? 'row' : undefined}
            class={isLeft(index) ? 'left' : undefined}
          >
            {column.cell?.(row) ?? cellText(column, row)}
          </Cell>
        );
      })}
    </tr>
  );

  return (
    <>
      <Scroller label={title}>
        <table class="table" aria-label={title}>
          <thead>
            <tr>
              {columns.map(({ header }, index) => (
                <th
                  key={index}
                  scope="col"
                  class={isLeft(index) ? 'left' : undefined}
                  aria-sort={
                    sort?.column !== index ? undefined : sort.descending ? 'descending' : 'ascending'
                  }
                >
                  {sortable ? (
                    <button type="button" class="table-sort" onClick={() => sortBy(index)}>
                      {header}
                    </button>
                  ) : (
                    header
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{sorted.slice(page * pageSize, (page + 1) * pageSize).map(line)}</tbody>
          {footer.length > 0 && <tfoot>{footer.map(line)}</tfoot>}
        </table>
      </Scroller>
      <Pager noun="rows" total={rows.length} pageSize={pageSize} page={page} onPage={setPage} />
    </>
  );
}

/** A table in a card whose menu copies and downloads it. `children` stand under the table. */
export function TableCard<Row>(props: DataTableProps<Row> & CardProps) {
  const { title, hint, controls, actions = [], columns, rows, footer = [], children } = props;
  const exports = tableActions(title, {
    texts: () => textTable(columns, [...rows, ...footer]),
    values: () => valueTable(columns, [...rows, ...footer]),
  });
  return (
    <Card
      title={title}
      hint={hint}
      controls={controls}
      actions={[...exports, ...actions]}
      class={props.class}
    >
      <DataTable {...props} />
      {children}
    </Card>
  );
}
