import type { PlainCell, PlainTable } from '../../ui/tables/columns.ts';
import { cellText, cellValues, type Matrix, type Shares } from '../../views/overview/matrix/matrix.ts';

function tableOf(matrix: Matrix, shares: Shares, cell: (value: number) => PlainCell): PlainTable {
  return {
    header: ['Actual \\ predicted', ...matrix.classes],
    rows: cellValues(matrix, shares).map((row, actual) => [matrix.classes[actual] ?? '', ...row.map(cell)]),
  };
}

export const matrixValues = (matrix: Matrix, shares: Shares) => tableOf(matrix, shares, (value) => value);

export const matrixTexts = (matrix: Matrix, shares: Shares) =>
  tableOf(matrix, shares, (value) => cellText(value, shares));
