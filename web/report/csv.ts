export type CsvCell = string | number | null | undefined;

const formulaStart = /^[\s\p{C}]*[=+\-@＝＋－＠]/u;
const signedNumber = /^\s*[+-]?(\d[\d.,]*|[.,]\d+)(e[+-]?\d+)?\s*%?$/i;

/** Text that a spreadsheet would run gets a leading apostrophe. Numbers such as "-1" stay as they are. */
export function defused(text: string): string {
  return formulaStart.test(text) && !signedNumber.test(text) ? `'${text}` : text;
}

function field(cell: CsvCell): string {
  if (typeof cell === 'number') return Number.isNaN(cell) ? '' : String(cell);
  const text = defused(cell ?? '');
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180 lines, each with its line end, so that pieces can be joined. Numbers keep every digit. */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  return rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
}
