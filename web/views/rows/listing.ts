import type { RowPage, RowSlice } from '#core';
import type { Questions } from '../../engine/questions.ts';
import type { PlainTable } from '../../ui/tables/columns.ts';

/** Asks the core for a slice of some list of rows. */
export type AskRows = (slice: RowSlice) => Promise<RowPage>;

/** A slice of a list: what the model said of each row, then the row's cells as the files have them. */
export interface Listing extends PlainTable, Omit<RowPage, 'rows'> {
  /** How many of the columns come before the files' own. */
  leading: number;
}

/** Each piece of a long list reads the files again, so pieces are as large as memory comfortably allows. */
const cellsInPiece = 2_000_000;

/** Without the stray last digit that 1 - p leaves. */
const tidied = (confidence?: number) =>
  confidence === undefined ? null : Number(confidence.toPrecision(15));

export async function listRows(questions: Questions, ask: AskRows, slice: RowSlice): Promise<Listing> {
  const page = await ask(slice);
  const cells = await questions.cells(page.rows.map((row) => row.dataset_row));
  const hasConfidence = page.rows.some((row) => row.confidence !== undefined);
  const leading = ['Line', 'Actual class', 'Predicted class', ...(hasConfidence ? ['Model confidence'] : [])];
  const rows = page.rows.map(({ actual, predicted, confidence }, index) => [
    cells.lines[index] ?? null,
    actual,
    predicted,
    ...(hasConfidence ? [tidied(confidence)] : []),
    ...(cells.rows[index] ?? []),
  ]);
  return { ...page, leading: leading.length, header: [...leading, ...cells.header], rows };
}

/** The whole of a list in pieces, of which there is at least one. */
export async function* listAllRows(questions: Questions, ask: AskRows): AsyncGenerator<Listing> {
  const { header, total } = await listRows(questions, ask, { offset: 0, limit: 0 });
  const limit = Math.ceil(cellsInPiece / header.length);
  for (let offset = 0; offset === 0 || offset < total; offset += limit) {
    yield await listRows(questions, ask, { offset, limit });
  }
}
