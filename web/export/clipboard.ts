import { fail } from '../engine/problem.ts';
import { defused } from '../report/csv.ts';
import { plainText } from '../report/plain-text.ts';
import { gridOf } from '../report/tables/grid.ts';
import { htmlTable } from '../report/tables/html-table.ts';
import type { PlainTable } from '../ui/tables/columns.ts';

async function copy(write: (clipboard: Clipboard) => Promise<void>): Promise<void> {
  try {
    await write(navigator.clipboard);
  } catch {
    fail('unreadable', 'The browser does not let this page use the clipboard.', 'Choose a download instead.');
  }
}

export const copyText = (text: string) => copy((clipboard) => clipboard.writeText(text));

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
  return copy((clipboard) => clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]));
}
