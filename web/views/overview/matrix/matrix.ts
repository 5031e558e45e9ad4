import type { ModelSummary, Outcomes, Summary } from '#core';
import { formatCount, formatPercent } from '../../../ui/format.ts';
import { type Sides, sidesOf } from '../sentences.ts';

export type Outcome = keyof Outcomes;

/** A cell of a two-class matrix, or of the matrix of all classes. */
export interface MatrixCell {
  outcome?: Outcome;
  actual?: number;
  predicted?: number;
}

/** Actual classes in rows, predicted classes in columns. */
export interface Matrix {
  classes: readonly string[];
  counts: readonly (readonly number[])[];
  /** In a two-class matrix, what each cell is. */
  outcomes?: readonly (readonly Outcome[])[];
}

/** What a cell shows: its count, or its share of its row, its column or all. */
export type Shares = 'counts' | 'row' | 'column' | 'all';

export const outcomeNames: Record<Outcome, string> = {
  tp: 'true positive',
  fn: 'false negative',
  fp: 'false positive',
  tn: 'true negative',
};

/** The positive class comes first, so that each outcome is always in the same corner. */
export function outcomeMatrix(counts: Outcomes, { positive, negative }: Sides): Matrix {
  const outcomes = [
    ['tp', 'fn'],
    ['fp', 'tn'],
  ] as const;
  return {
    classes: [positive, negative],
    counts: outcomes.map((row) => row.map((cell) => counts[cell])),
    outcomes,
  };
}

/** Of the two-class question if there is one, and otherwise of all classes, unless they are labels or too many. */
export function matrixOf(summary: Summary, { outcomes, confusion }: ModelSummary): Matrix | undefined {
  const sides = sidesOf(summary);
  if (outcomes && sides) return outcomeMatrix(outcomes, sides);
  return confusion && { classes: summary.classes, counts: confusion };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function totalsOf({ counts }: Matrix): { rows: number[]; columns: number[]; all: number } {
  const rows = counts.map(sum);
  const columns = counts.map((_, column) => counts.reduce((total, row) => total + (row[column] ?? 0), 0));
  return { rows, columns, all: sum(rows) };
}

/** The share of an empty row or column is NaN. */
export function cellValues(matrix: Matrix, shares: Shares): number[][] {
  const { rows, columns, all } = totalsOf(matrix);
  return matrix.counts.map((counts, row) =>
    counts.map((count, column) => {
      const whole = { counts: 1, row: rows[row], column: columns[column], all }[shares];
      return count / (whole ?? 0);
    }),
  );
}

export function cellText(value: number, shares: Shares, digits = 1): string {
  if (Number.isNaN(value)) return '–';
  return shares === 'counts' ? formatCount(value) : formatPercent(value, digits);
}
