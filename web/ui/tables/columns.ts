export type PlainCell = string | number | null;

/** A table as bare values, to copy or download. */
export interface PlainTable {
  header: string[];
  rows: PlainCell[][];
}

export interface Column<Row> {
  header: string;
  /** What the column sorts by, and what a CSV file gets. */
  value: (row: Row) => PlainCell;
  /** How the value reads on screen and when copied. Without it, as it is. */
  text?: (row: Row) => string;
}

export function cellText<Row>(column: Column<Row>, row: Row): string {
  return column.text?.(row) ?? String(column.value(row) ?? '');
}

/** With every digit. */
export function valueTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): PlainTable {
  return {
    header: columns.map(({ header }) => header),
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
  };
}

/** As it reads on screen. */
export function textTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): PlainTable {
  return {
    header: columns.map(({ header }) => header),
    rows: rows.map((row) => columns.map((column) => cellText(column, row))),
  };
}

/** Rows without a value come last, whichever the direction. */
export function sortedBy<Row>(rows: readonly Row[], { value }: Column<Row>, descending: boolean): Row[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const order = (a: PlainCell, b: PlainCell) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const rising = typeof a === 'number' && typeof b === 'number' ? a - b : compare(String(a), String(b));
    return descending ? -rising : rising;
  };
  return rows.toSorted((a, b) => order(value(a), value(b)));
}
