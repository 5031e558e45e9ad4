import { fail } from '../../../../engine/problem.ts';
import { looksNumeric } from '../count.ts';

/** Pasted text, cut into cells. Only a `delimited` table can have empty cells, or spaces within one. */
export interface Lines {
  form: 'array' | 'delimited' | 'spaced';
  lines: string[][];
}

/** What stands around a matrix, and says nothing of it. */
const trimmings = [
  /^\s*```.*$/gm,
  /^(?:##|#>) ?/gm, // knitr's and reprex's mark of output
  /^ *(?:Accuracy ?:|Overall Statistics)[\s\S]*/m, // caret's figures, under its matrix
  /\[(?:,\d+|\d+,)\]/g, // R's numbers of columns and rows
  /\\(?:hline|toprule|midrule|bottomrule|(?:begin|end)\{tabular\}.*)|\*\*/g,
  /(?<=\d) ?\([\d.,]+ ?%\)/g, // a share after its count
  /(?<=\d)[\u00a0\u2009\u202f](?=\d{3}\b)/g,
];

const words = (line: string) => line.trim().split(/\s+/);

function arrayRows(text: string): string[][] {
  if (/\.\.\.|…/.test(text)) {
    fail(
      'malformed',
      'The print-out leaves counts out, at “...”.',
      'Print the whole matrix, in Python with print(matrix.tolist()).',
    );
  }
  const rows = [...text.matchAll(/\[([^[\]]*)\]/g)].flatMap(([, inside = '']) => inside.split(';'));
  return rows.map((row) => row.split(/[\s,]+/).filter(Boolean)).filter((row) => row.length > 0);
}

/** Weka names each row at its end, as in "407 93 | a = healthy", and the columns by those letters. */
function wekaLines(text: string): string[][] {
  const rows = [...text.matchAll(/^([\d. \t]+)\|[ \t]*[a-z]+ = (.+)$/gm)].map(
    ([, counts = '', name = '']) => ({
      counts: words(counts),
      name: name.trim(),
    }),
  );
  return [
    ['', ...rows.map(({ name }) => `Predicted ${name}`)],
    ...rows.map(({ name, counts }) => [`Actual ${name}`, ...counts]),
  ];
}

function delimiterOf(lines: readonly string[]): string | undefined {
  const has = (sign: string) =>
    lines.filter((line) => line.includes(sign)).length >= Math.min(2, lines.length);
  if (has('\\\\') && has('&')) return '&';
  const marked = ['\t', '|', ';'].find(has);
  if (marked) return marked;
  // Between numbers that spaces keep apart, a comma marks thousands or decimals.
  const isSpaced = (line: string) =>
    !/,\s/.test(line) && words(line).filter((word) => looksNumeric(word)).length >= 2;
  return has(',') && !lines.some(isSpaced) ? ',' : undefined;
}

function cellsOf(line: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? line.replace(/^\s*\||\|\s*$/g, '') : line.replace(/\\\\\s*$/, '');
  const outsideQuotes = new RegExp(`[${delimiter}](?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const cells = inner.split(inner.includes('"') ? outsideQuotes : delimiter);
  return cells.map((cell) =>
    words(cell)
      .join(' ')
      .replace(/^"(.*)"$/, '$1'),
  );
}

export function linesOf(pasted: string): Lines {
  const plain = pasted.normalize().replace(/\r\n?/g, '\n').replaceAll('−', '-');
  const text = trimmings.reduce((rest, trimming) => rest.replace(trimming, ''), plain);
  if (text.includes('<-- classified as')) return { form: 'delimited', lines: wekaLines(text) };
  if (/\[\s*\[|^\s*\[[^\]]*;/.test(text)) return { form: 'array', lines: arrayRows(text) };

  const filled = text
    .split('\n')
    .filter((line) => /[^\s|+:=,;-]/.test(line) || /^\s*[+-]\s+[+-]\s*$/.test(line));
  const delimiter = delimiterOf(filled);
  if (!delimiter) return { form: 'spaced', lines: filled.map(words) };
  const lines = filled.map((line) => cellsOf(line, delimiter));
  // A selection in a spreadsheet often takes in empty columns.
  const width = Math.max(...lines.map((cells) => cells.findLastIndex(Boolean) + 1));
  return { form: 'delimited', lines: lines.map((cells) => cells.slice(0, width)) };
}
