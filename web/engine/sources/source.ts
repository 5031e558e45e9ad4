import type { Core, Loader, ReadOrder } from '#core';
import type { LoadedFile, OnProgress } from '../loaded.ts';
import type { PackedRow } from '../packed-row.ts';

/** One input, of any format, as the loader needs it. */
export interface Source {
  describe(): Pick<LoadedFile, 'name' | 'size' | 'format' | 'encoding' | 'sheet' | 'sheets'>;
  addSample(core: Core, loader: Loader): Promise<void>;
  addTable(core: Core, loader: Loader, order: ReadOrder, onProgress: OnProgress): Promise<void>;
  /** Every cell of `order.shown_rows`. */
  shownRows(core: Core, order: ReadOrder): Promise<PackedRow[]>;
}
