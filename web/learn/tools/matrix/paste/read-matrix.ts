import { fail } from '../../../../engine/problem.ts';
import { formatCount, formatCounted } from '../../../../ui/format.ts';
import { sum } from '../../../../views/overview/matrix/matrix.ts';
import { hasDoubtfulPoint, looksNumeric, readCount } from '../count.ts';
import { type Axis, mostClasses } from '../grid.ts';
import {
  axisPrefixOf,
  columnOrder,
  foundIn,
  isTotal,
  rowAxis,
  searchHeading,
  withoutAxis,
} from './headings.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Lines, linesOf } from './lines.ts';

const longestText = 200_000;

export interface PastedMatrix {
  /** In the pasted orientation, with the columns in the order of the rows. */
  counts: number[][];
  /** These two are absent where the text does not say. */
  names?: string[];
  rows?: Axis;
  /** A program's array, whose classes are numbered from 0. */
  isArray: boolean;
  /** What was assumed or left out, in sentences. */
  remarks: string[];
}

function countsIn({ rows }: Layout, remarks: string[]): number[][] {
  const width = rows[0]?.cells.length ?? 0;
  const texts = rows.flatMap(({ cells }) => cells);
  // A program that prints decimals gives them to every cell.
  const pointsGroup =
    texts.some((text) => /^[1-9]\d{0,2}$/.test(text)) &&
    texts.every((text) => /^(?:\d{0,3}|[1-9]\d{0,2}(?:\.\d{3})+)$/.test(text));
  if (pointsGroup && texts.some(hasDoubtfulPoint)) remarks.push('Points are taken to mark thousands.');
  // A pivot table leaves a cell empty where no case falls.
  const emptyIsNone = rows.every(({ name }) => name !== '');
  if (emptyIsNone && texts.includes('')) remarks.push('Empty cells are taken as 0.');

  return rows.map(({ cells }, row) => {
    if (cells.length !== width) {
      fail(
        'malformed',
        `Row ${row + 1} has ${formatCounted(cells.length, 'count')}, but row 1 has ${width}.`,
      );
    }
    return cells.map((text, column) => {
      if (text === '' && emptyIsNone) return 0;
      return readCount(pointsGroup ? text.replaceAll('.', '') : text, `Row ${row + 1}, column ${column + 1}`);
    });
  });
}

const transposed = (counts: number[][]) =>
  (counts[0] ?? []).map((_, column) => counts.map((row) => row[column] ?? 0));

const wrongTotal = (lines: number[][]) => lines.findIndex((line) => sum(line.slice(0, -1)) !== line.at(-1));

function checkTotals(lines: number[][], kind: 'row' | 'column'): void {
  const index = wrongTotal(lines);
  const line = lines[index];
  if (!line) return;
  const [added, total] = [sum(line.slice(0, -1)), line.at(-1) ?? 0].map(formatCount);
  fail('bad_value', `The counts of ${kind} ${index + 1} add up to ${added}, but its total says ${total}.`);
}

/** Totals are known by their name, or without one by adding up in a way that leaves a square. */
function withoutTotals(counts: number[][], { headings, rows }: Layout): number[][] {
  const columns = transposed(counts);
  const lastName = rows.at(-1)?.name;
  let hasRow = isTotal(lastName);
  let hasColumn = headings.some((line) => line.length > 1 && isTotal(line.findLast(Boolean)));
  if (hasRow) checkTotals(columns, 'column');
  if (hasColumn) checkTotals(counts, 'row');

  const mayHaveRow = hasRow || (!lastName && counts.length > 2 && wrongTotal(columns) < 0);
  const mayHaveColumn = hasColumn || (columns.length > 2 && wrongTotal(counts) < 0);
  const extraRows = counts.length - columns.length;
  const hasBoth = extraRows === 0 && mayHaveRow && mayHaveColumn;
  hasRow ||= hasBoth || (extraRows === 1 && mayHaveRow);
  hasColumn ||= hasBoth || (extraRows === -1 && mayHaveColumn);
  return counts.slice(0, hasRow ? -1 : undefined).map((row) => row.slice(0, hasColumn ? -1 : undefined));
}

function checkSquare(counts: number[][]): void {
  const width = counts[0]?.length ?? 0;
  if (counts.length !== width || width < 2) {
    fail(
      'malformed',
      `This has ${formatCounted(counts.length, 'row')} of ${formatCounted(width, 'count')}, but a confusion matrix is square, 2 by 2 or larger.`,
      'Give every class a row and a column, with 0 where there is no case.',
    );
  }
}

/** The names of the columns, where only they have any. */
function columnNames({ headings }: Layout, form: Lines['form'], size: number): string[] | undefined {
  return headings
    .map((line) => line.filter((cell) => cell !== '' && !isTotal(cell)))
    .findLast((names) => names.length === size || (form === 'delimited' && names.length > size))
    ?.slice(-size);
}

type Named = Pick<PastedMatrix, 'counts' | 'names' | 'rows'>;

function named(counts: number[][], layout: Layout, form: Lines['form'], remarks: string[]): Named {
  const rows = layout.rows.slice(0, counts.length);
  const hasRowNames = rows.every(({ name }) => name !== '');
  const given = hasRowNames ? rows.map(({ name }) => name) : columnNames(layout, form, counts.length);
  const names = given?.map(withoutAxis);
  const beside = rows.map((row) => `${row.beside} ${axisPrefixOf(row.name)}`).join(' ');
  const textOf = (lines: string[][]) => lines.flat().join(' ').trim();

  const searched = layout.headings.map((line) => searchHeading(line, names ?? []));
  const most = Math.max(1, ...searched.map(foundIn));
  const at = searched.findLastIndex((heading) => foundIn(heading) === most);
  const heading = searched[at];
  if (!names || !heading) {
    const above = textOf(layout.headings);
    if (names && above) remarks.push('The columns are taken to be in the order of the rows.');
    return { counts, names, rows: rowAxis({ beside, above, below: '', corner: '', among: '' }) };
  }
  const order = columnOrder(heading, names);
  if (order.some((column, index) => column !== index))
    remarks.push('The columns are put in the order of the rows.');
  const [above, below] = [textOf(layout.headings.slice(0, at)), textOf(layout.headings.slice(at + 1))];
  return {
    counts: counts.map((row) => order.map((column) => row[column] ?? 0)),
    names,
    rows: rowAxis({ ...heading, beside, above, below }),
  };
}

/** Reads a confusion matrix as spreadsheets, programs and papers print it, or throws a problem that says why not. */
export function readMatrix(text: string): PastedMatrix {
  const refuseSize = () =>
    fail(
      'past_limit',
      `This is more than a matrix of ${mostClasses} classes.`,
      'If it has a row for each case, paste it under Evaluate.',
    );
  if (text.length > longestText) refuseSize();
  const cut = linesOf(text);
  if (cut.lines.length > 2 * mostClasses) refuseSize();
  if (!cut.lines.flat().some(looksNumeric)) {
    fail('empty', 'There are no counts in this text.', 'Paste a line of counts for each class.');
  }
  const remarks: string[] = [];
  const layout = layoutOf(cut);
  const all = countsIn(layout, remarks);
  const counts = cut.form === 'array' ? all : withoutTotals(all, layout);
  if (counts.flat().length < all.flat().length) remarks.push('The totals add up, and are left out.');
  checkSquare(counts);
  if (counts.length > mostClasses) refuseSize();
  return { ...named(counts, layout, cut.form, remarks), isArray: cut.form === 'array', remarks };
}
