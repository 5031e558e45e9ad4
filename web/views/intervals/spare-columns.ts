import type { ColumnPreview } from '#core';
import type { LoadedFile } from '../../engine/loaded.ts';

/** The columns that could name groups or clusters: those that are neither the truth nor a model's. */
export function spareColumns(files: readonly LoadedFile[]): ColumnPreview[] {
  return files.flatMap(({ columns }) => columns.filter(({ role }) => role === 'unused' || role === 'id'));
}
