import { defused } from '../report/csv.ts';
import { plainText } from '../report/plain-text.ts';
import { gridOf } from '../report/tables/grid.ts';
import { htmlTable } from '../report/tables/html-table.ts';
import type { PlainTable } from '../ui/tables/columns.ts';

export const copyText = (text: string) => navigator.clipboard.writeText(text);

/** A word processor takes the HTML; a spreadsheet takes that or the cells between tabs. */
export function copyRichTable(table: PlainTable): Promise<void> {
  const lines = gridOf(table).lines.map((line) => line.map((cell) => defused(plainText(cell))));
  const [header = [], ...rows] = lines;
  const quoted = (cell: string) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const forms = {
    'text/html': `<meta charset="utf-8">${htmlTable({ header, rows })}`,
    'text/plain': lines.map((line) => `${line.map(quoted).join('\t')}\n`).join(''),
  };
  const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}
