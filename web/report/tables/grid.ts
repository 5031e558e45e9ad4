import type { PlainTable } from '../../ui/tables/columns.ts';
import { columnsOf } from '../plain-text.ts';

const figure = /^([-+<>(]*[\d∞]|undefined|n\/a|none|[–—]?$)/;

/** The table as text, header first, and for each column whether it holds figures, which stand right. */
export function gridOf({ header, rows }: PlainTable): { lines: string[][]; right: boolean[] } {
  const body = rows.map((row) => header.map((_, column) => String(row[column] ?? '')));
  const right = header.map((_, column) => column > 0 && body.every((row) => figure.test(row[column] ?? '')));
  return { lines: [header, ...body], right };
}

export function padded(text: string, width: number, right = false): string {
  const room = ' '.repeat(Math.max(0, width - columnsOf(text)));
  return right ? room + text : text + room;
}

/** "90.7% (78.4–96.3%)" in the two pieces that may stand on two lines. */
export const apartFromInterval = (text: string) => text.split(/ (?=\()/);
