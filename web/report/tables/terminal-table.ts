import type { PlainTable } from '../../ui/tables/columns.ts';
import { columnsOf, wrapped } from '../plain-text.ts';
import { apartFromInterval, gridOf, padded } from './grid.ts';

const gap = '  ';

interface Layout {
  /** For each row and column, the cell's lines. */
  cells: string[][][];
  widths: number[];
  /** The columns of each part of a table that is too wide. Every part starts with the first column. */
  parts: number[][];
}

function layoutOf(cells: string[][][], room: number): Layout {
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, ...(row[column] ?? []).map(columnsOf)), 0),
  );
  const widthOf = (part: number[]) =>
    part.reduce((sum, column) => sum + (widths[column] ?? 0) + gap.length, -gap.length);
  const parts = [[0]];
  for (let column = 1; column < widths.length; column++) {
    const last = parts.at(-1) ?? [];
    if (last.length === 1 || widthOf([...last, column]) <= room) last.push(column);
    else parts.push([0, column]);
  }
  return { cells, widths, parts };
}

/**
 * Aligned lines of at most `room` columns. Long cells wrap. To fit, intervals move under their values, and
 * columns that still do not fit follow below.
 */
export function terminalTable(table: PlainTable, room: number): string[] {
  const { lines, right } = gridOf(table);
  const widest = Math.floor((room - gap.length) / 2);
  const laidOut = (split: (text: string, column: number) => string[]) =>
    layoutOf(
      lines.map((line) =>
        line.map((text, column) => split(text, column).flatMap((piece) => wrapped(piece, widest))),
      ),
      room,
    );
  const flat = laidOut((text) => [text]);
  const stacked = laidOut((text, column) => (right[column] ? apartFromInterval(text) : [text]));
  const { cells, widths, parts } = stacked.parts.length < flat.parts.length ? stacked : flat;

  const draw = (row: string[][], part: number[]) =>
    Array.from({ length: Math.max(...part.map((column) => row[column]?.length ?? 0)) }, (_, at) =>
      part
        .map((column) => padded(row[column]?.[at] ?? '', widths[column] ?? 0, right[column]))
        .join(gap)
        .trimEnd(),
    );
  const ruled = cells.toSpliced(
    1,
    0,
    widths.map((width) => ['-'.repeat(width)]),
  );
  return parts.flatMap((part) => ['', ...ruled.flatMap((row) => draw(row, part))]).slice(1);
}
