type CsvCell = string | number | null | undefined;

const formulaStart = /^[\s\p{C}]*[=+\-@＝＋－＠]/u;
const number = String.raw`[<>]?[+-]?(\d[\d.,]*|[.,]\d+)(e[+-]?\d+)? ?%?`;
const interval = `${number}( to |–)${number}`;
const figures = new RegExp(String.raw`^\s*(${number}|${interval}|${number} \(${interval}\))\s*$`, 'i');

/** Text that a spreadsheet would run gets a leading apostrophe. Figures such as "-1" or "-0.2 to 0.3" do not. */
export function defused(text: string): string {
  return formulaStart.test(text) && !figures.test(text) ? `'${text}` : text;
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
