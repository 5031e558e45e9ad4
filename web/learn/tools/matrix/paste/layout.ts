import { fail } from '../../../../engine/problem.ts';
import { quoted } from '../../../../ui/format.ts';
import { looksNumeric } from '../count.ts';
import { foundIn, isTotal, searchHeading, withoutAxis } from './headings.ts';
import type { Lines } from './lines.ts';

export interface Row {
  /** Empty if the row has none. */
  name: string;
  /** Words further left, such as an "Actual" that spans the rows. */
  beside: string;
  cells: string[];
}

export interface Layout {
  headings: string[][];
  rows: Row[];
}

const numbersIn = (cells: readonly string[]) => cells.filter(looksNumeric).length;
const hasNumber = (cells: readonly string[]) => numbersIn(cells) > 0;

/** Whether a line with numbers names the classes of the rows below, as "truth 0 1" does. */
function isHeading(line: readonly string[], below: readonly string[][]): boolean {
  const names = below.map((cells) => cells.find(Boolean) ?? '').filter((name) => !isTotal(name));
  const isLikeRows = line.every(looksNumeric) && line.length >= (below[0]?.length ?? 0);
  if (isLikeRows || names.length < 2) return false;
  const firstNumbers = below.slice(0, names.length).map((cells) => cells.find(looksNumeric) ?? '');
  const hasFewer = numbersIn(line) < numbersIn(below[0] ?? []) && numbersIn(below[0] ?? []) > names.length;
  return foundIn(searchHeading(line, hasFewer ? firstNumbers : names)) === names.length;
}

/** R leaves out the column of a class that is never predicted. */
function refuseOtherClasses(line: readonly string[], below: readonly string[][]): void {
  if (below.length > 1 && below.every((cells) => numbersIn(cells) === numbersIn(line) + 1)) {
    fail(
      'malformed',
      `The line ${quoted(line.join(' ').trim())} is a count short, or it names other classes than the rows do.`,
      'Give every class a row and a column, with 0 where there is no case.',
    );
  }
}

function rowsOf(body: readonly string[][], form: Lines['form']): Row[] {
  const firstNumber = (cells: readonly string[]) => Math.max(0, cells.findIndex(looksNumeric));
  const firstColumn = Math.min(...body.filter(hasNumber).map(firstNumber));
  const isNamed = body.filter((cells) => firstNumber(cells) > 0).length > 1;
  return body.map((cells) => {
    const isOwnWidth = form === 'spaced' && (isNamed || isTotal(cells[0]));
    const lead = isOwnWidth ? firstNumber(cells) : Math.max(firstColumn, Number(isTotal(cells[0])));
    const words = cells.slice(0, lead).filter(Boolean);
    const name = form === 'spaced' ? words.splice(0).join(' ') : (words.pop() ?? '');
    return { name, beside: words.join(' '), cells: cells.slice(lead) };
  });
}

/** Moves the first number of each row into its name, where the classes are "0" and "1", or "grade 1" and "grade 2". */
function withNumberedNames({ headings, rows }: Layout): Row[] {
  const isClass = (row: Row) => !isTotal(row.name);
  const classes = rows.filter(isClass);
  if (!classes.every(({ cells }) => cells.length > classes.length)) return rows;
  const isHeaded = (candidates: Row[]) => {
    const names = candidates.filter(isClass).map(({ name }) => withoutAxis(name));
    return headings.some((line) => foundIn(searchHeading(line, names)) === names.length);
  };
  const moved = (rename: (row: Row, number: string) => Partial<Row>) =>
    rows.map((row) =>
      isClass(row) ? { ...row, ...rename(row, row.cells[0] ?? ''), cells: row.cells.slice(1) } : row,
    );
  const joined = moved(({ name }, number) => ({ name: `${name} ${number}`.trim() }));
  const alone = moved(({ name, beside }, number) => ({ name: number, beside: `${beside} ${name}` }));
  const sharesName = classes.every(({ name }) => name !== '' && name === classes[0]?.name);
  return [joined, alone].find(isHeaded) ?? (sharesName ? joined : rows);
}

/** Tells the headings from the rows, and each row's name from its counts. */
export function layoutOf({ form, lines }: Lines): Layout {
  if (form === 'array')
    return { headings: [], rows: lines.map((cells) => ({ name: '', beside: '', cells })) };
  const [first = [], ...others] = lines.filter(hasNumber);
  const startsWithNames = isHeading(first, others);
  if (!startsWithNames && form === 'spaced') refuseOtherClasses(first, others);
  const start = lines.indexOf((startsWithNames ? others[0] : first) ?? first);
  const headings = lines.slice(0, start);
  const rows = rowsOf(lines.slice(start, lines.findLastIndex(hasNumber) + 1), form);
  return { headings, rows: withNumberedNames({ headings, rows }) };
}
