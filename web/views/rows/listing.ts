import type { RowPage, RowSlice } from '#core';
import type { Questions } from '../../engine/questions.ts';
import type { PlainCell, PlainTable } from '../../ui/tables/columns.ts';

/** Asks the core for a slice of some list of rows. */
export type AskRows = (slice: RowSlice) => Promise<RowPage>;

/** A slice of a list: what the model said of each row, then the row's cells as the files have them. */
export interface Listing extends PlainTable, Pick<RowPage, 'total' | 'cases' | 'most_confident_first'> {
  /** How many of the columns come before the files' own. */
  leading: number;
}

/** Each piece of a long list reads the files again, so pieces are as large as memory comfortably allows. */
const cellsInPiece = 2_000_000;

/** Without the stray last digit that 1 - p leaves. */
const tidied = (confidence: number) => Number(confidence.toPrecision(15));

export async function listRows(questions: Questions, ask: AskRows, slice: RowSlice): Promise<Listing> {
  const { dataset_rows, names, actual, predicted, confidence, ...sizes } = await ask(slice);
  const cells = await questions.cells(dataset_rows);
  const named = (indexes: number[]) => indexes.map((index) => names[index] ?? null);
  const leading: [string, PlainCell[]][] = [
    ['Line', cells.lines],
    ['Actual class', named(actual)],
    ['Predicted class', named(predicted)],
  ];
  if (confidence.length > 0) leading.push(['Model confidence', confidence.map(tidied)]);
  return {
    ...sizes,
    leading: leading.length,
    header: [...leading.map(([name]) => name), ...cells.header],
    rows: cells.rows.map((own, row) => leading.map(([, column]) => column[row] ?? null).concat(own)),
  };
}

/** The whole of a list in pieces, of which there is at least one. */
export async function* listAllRows(questions: Questions, ask: AskRows): AsyncGenerator<Listing> {
  const { header, total } = await listRows(questions, ask, { offset: 0, limit: 0 });
  const limit = Math.ceil(cellsInPiece / header.length);
  for (let offset = 0; offset === 0 || offset < total; offset += limit) {
    yield await listRows(questions, ask, { offset, limit });
  }
}
