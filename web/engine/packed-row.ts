/**
 * A row's cells as one text: the items of a JSON array, without its brackets. A long list then crosses between
 * threads as a text for each row, and its cells exist only while they are used. The core packs rows alike.
 */
export type PackedRow = string;

export const packedRow = (cells: readonly string[]): PackedRow => JSON.stringify(cells).slice(1, -1);

export const sideBySide = (left: PackedRow, right: PackedRow): PackedRow => `${left},${right}`;

export const cellsOf = (row: PackedRow): string[] => JSON.parse(`[${row}]`);
