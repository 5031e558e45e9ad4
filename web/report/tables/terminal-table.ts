import type { PlainTable } from '../../ui/tables/columns.ts';
import { plainText, wrapped } from '../plain-text.ts';
import { gridOf, padded, widthsOf } from './grid.ts';

const gap = '  ';

/** The columns of each part of a table that is too wide. Every part starts with the first column. */
function partsOf(widths: readonly number[], room: number): number[][] {
  const parts = [[0]];
  const widthOf = (part: number[]) =>
    part.reduce((sum, column) => sum + (widths[column] ?? 0) + gap.length, -gap.length);
  for (let column = 1; column < widths.length; column++) {
    const last = parts.at(-1) ?? [];
    if (last.length === 1 || widthOf([...last, column]) <= room) last.push(column);
    else parts.push([0, column]);
  }
  return parts;
}

/** Aligned lines of at most `room` columns. Long cells wrap, and columns that do not fit follow below. */
export function terminalTable(table: PlainTable, room: number): string[] {
  const { lines, right } = gridOf(table);
  const widest = Math.floor((room - gap.length) / 2);
  const widths = widthsOf(lines.map((line) => line.map(plainText))).map((width) => Math.min(widest, width));

  const draw = (line: readonly string[], part: number[]) => {
    const cells = part.map((column) => ({ column, pieces: wrapped(line[column] ?? '', widest) }));
    const height = Math.max(...cells.map(({ pieces }) => pieces.length));
    return Array.from({ length: height }, (_, at) =>
      cells
        .map(({ column, pieces }) => padded(pieces[at] ?? '', widths[column] ?? 0, right[column]))
        .join(gap)
        .trimEnd(),
    );
  };
  const ruled = lines.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return partsOf(widths, room)
    .flatMap((part) => ['', ...ruled.flatMap((line) => draw(line, part))])
    .slice(1);
}
