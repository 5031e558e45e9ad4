import type { ColumnPreview } from '#core';
import type { LoadedFile } from '../../engine/loaded.ts';
import { shortened } from '../../ui/format.ts';

/** `label` tells it from every other in a menu. */
type SpareColumn = ColumnPreview & { label: string };

/** The columns that could name groups or clusters: those that are neither the truth nor a model's. */
export function spareColumns(files: readonly LoadedFile[]): SpareColumn[] {
  const spare = files
    .flatMap((file) => file.columns.map((column, index) => ({ column, index, file })))
    .filter(({ column: { role } }) => role === 'unused' || role === 'id');
  const namesakes = Map.groupBy(spare, ({ column }) => column.name);
  return spare.map(({ column, index, file }) => {
    const same = namesakes.get(column.name) ?? [];
    const place = same[0]?.file === same.at(-1)?.file ? `column ${index + 1}` : shortened(file.name);
    return { ...column, label: shortened(column.name, 36) + (same.length > 1 ? ` (${place})` : '') };
  });
}
