import type { Field } from '../../frame/link.ts';
import { readCount } from './count.ts';

export const mostClasses = 100;

export type Axis = 'actual' | 'predicted';

export const otherAxis = (axis: Axis): Axis => (axis === 'actual' ? 'predicted' : 'actual');

/** A square matrix as it was typed, sound or not. No text holds a tab or a line break. */
export interface Grid {
  names: string[];
  cells: string[][];
}

const startingGrid: Grid = {
  names: ['positive', 'negative'],
  cells: [
    ['39', '4'],
    ['1', '70'],
  ],
};

export const plainNames = (size: number): string[] =>
  size === 2 ? startingGrid.names : Array.from({ length: size }, (_, index) => `class ${index + 1}`);

/** For links: a line of names, then a line for each row. */
export const gridText = ({ names, cells }: Grid): string =>
  [names, ...cells].map((line) => line.join('\t')).join('\n');

export function gridOf(text: string): Grid {
  const [names = [], ...cells] = text.split('\n').map((line) => line.split('\t'));
  return { names, cells };
}

export const gridField: Field<string> = {
  start: gridText(startingGrid),
  parse(text) {
    const { names, cells } = gridOf(text);
    const isSquare = [cells, ...cells].every(({ length }) => length === names.length);
    return isSquare && names.length >= 2 && names.length <= mostClasses ? text : undefined;
  },
};

/** With one more class, which has no cases yet. */
export function withClass({ names, cells }: Grid): Grid {
  let number = names.length + 1;
  while (names.includes(`class ${number}`)) number++;
  const all = [...names, `class ${number}`];
  return { names: all, cells: all.map((_, row) => all.map((_, column) => cells[row]?.[column] ?? '0')) };
}

export function withoutLastClass({ names, cells }: Grid): Grid {
  return { names: names.slice(0, -1), cells: cells.slice(0, -1).map((row) => row.slice(0, -1)) };
}

/** "actual ill, predicted well", for the cell at this place of the grid. */
export function cellName({ names }: Grid, rows: Axis, row: number, column: number): string {
  const [actual, predicted] = rows === 'actual' ? [row, column] : [column, row];
  return `actual ${names[actual]}, predicted ${names[predicted]}`;
}

/** The counts with a row for each actual class. Throws at the first cell that holds no count. */
export function countsOf(grid: Grid, rows: Axis): number[][] {
  const counts = grid.cells.map((line, row) =>
    line.map((text, column) => readCount(text, `The count of ${cellName(grid, rows, row, column)}`)),
  );
  return rows === 'actual' ? counts : counts.map((_, column) => counts.map((line) => line[column] ?? 0));
}
