import type { RowPage, RowSlice } from '#core';
import { cellsOf, type PackedRow } from '../../engine/packed-row.ts';
import type { Questions } from '../../engine/questions.ts';
import type { PlainCell, PlainTable } from '../../ui/tables/columns.ts';

/** Asks the core for a slice of some list of rows. */
export type AskRows = (slice: RowSlice) => Promise<RowPage>;

/** A slice of a list: what the model said of each row, then the row's cells as the files have them. */
export interface Listing extends PlainTable, Pick<RowPage, 'total' | 'cases' | 'most_confident_first'> {
  /** How many of the columns come before the files' own. */
  leading: number;
}

/** A slice as it has come from the data's thread, whose rows are unpacked when they are wanted. */
interface Piece {
  size: number;
  /** Of all the files' cells. */
  letters: number;
  listing(start: number, end: number): Listing;
}

/** Each piece of a long list reads the files again, so pieces are as large as memory comfortably allows. */
const mostInPiece = { cells: 2_000_000, letters: 40_000_000 };
/** Enough to tell how long the rows are, and few enough to be found without reading all of a file. */
const rowsInFirstPiece = 50;
/** Few enough for a short task. */
const cellsInBatch = 100_000;

/** Without the stray last digit that 1 - p leaves. */
const tidied = (confidence: number) => Number(confidence.toPrecision(15));

async function askPiece(questions: Questions, ask: AskRows, slice: RowSlice): Promise<Piece> {
  const { dataset_rows, names, actual, predicted, confidence, ...sizes } = await ask(slice);
  const cells = await questions.cells(dataset_rows);
  const leading: [string, (row: number) => PlainCell | undefined][] = [
    ['Line', (row) => cells.lines[row]],
    ['Actual class', (row) => names[actual[row] ?? -1]],
    ['Predicted class', (row) => names[predicted[row] ?? -1]],
  ];
  if (confidence.length > 0) leading.push(['Model confidence', (row) => tidied(confidence[row] ?? 0)]);
  const header = [...leading.map(([name]) => name), ...cells.header];
  const rowAt = (row: number, own: PackedRow) =>
    leading.map(([, cellAt]) => cellAt(row) ?? null).concat(cellsOf(own));
  return {
    size: cells.rows.length,
    letters: cells.rows.reduce((sum, row) => sum + row.length, 0),
    listing: (start, end) => ({
      ...sizes,
      leading: leading.length,
      header,
      rows: cells.rows.slice(start, end).map((own, row) => rowAt(start + row, own)),
    }),
  };
}

export async function listRows(questions: Questions, ask: AskRows, slice: RowSlice): Promise<Listing> {
  const piece = await askPiece(questions, ask, slice);
  return piece.listing(0, piece.size);
}

/** The whole of a list in batches, of which there is at least one. A piece is read while the last is used. */
export async function* listAllRows(questions: Questions, ask: AskRows): AsyncGenerator<Listing> {
  let piece = await askPiece(questions, ask, { offset: 0, limit: rowsInFirstPiece });
  const { header, leading, total } = piece.listing(0, 0);
  const rowsInBatch = Math.ceil(cellsInBatch / header.length);
  for (let offset = piece.size; ; offset += piece.size) {
    const limit = Math.ceil(
      Math.min(
        mostInPiece.cells / (header.length - leading),
        (mostInPiece.letters * piece.size) / piece.letters,
      ),
    );
    const next = offset < total ? askPiece(questions, ask, { offset, limit }) : undefined;
    // It fails where it is awaited, unless the list is no longer wanted.
    next?.catch(() => {});
    for (let start = 0; start === 0 || start < piece.size; start += rowsInBatch)
      yield piece.listing(start, start + rowsInBatch);
    if (!next) return;
    piece = await next;
  }
}
