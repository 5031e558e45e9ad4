import type { Settings } from '#core';
import { type Bytes, startsWith } from './bytes.ts';
import { arrayColumns, columnSource } from './columns.ts';
import { delimitedSource } from './delimited.ts';
import type { Helper } from './helper.ts';
import { jsonColumns, looksLikeJson } from './json.ts';
import { parquetColumns } from './parquet.ts';
import type { Source } from './source.ts';
import { openText, readHead } from './text-stream.ts';
import { sheetSources } from './workbook.ts';

export type Input = { name: string } & (
  | (Bytes & { helpers?: () => Promise<Helper>[] })
  | { arrays: Record<string, ArrayLike<unknown>> }
);

/** The tables in an input: one, except in a workbook. Content decides the format, since names often lie. */
export async function openInput(input: Input, settings: Settings): Promise<Source[]> {
  if ('arrays' in input) {
    return [columnSource(arrayColumns({ name: input.name, size: 0, format: 'arrays' }, input.arrays))];
  }
  const head = await readHead(input);
  if (startsWith(head, 'PK\x03\x04')) return sheetSources(input, settings);
  if (startsWith(head, 'PAR1\x15')) return [columnSource(await parquetColumns(input))];
  const text = await openText(input, head, settings.encoding);
  if (looksLikeJson(text)) return [columnSource(await jsonColumns(text))];
  return [delimitedSource(text, settings, input.helpers)];
}
