import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import { type Compressors, parquetMetadataAsync, parquetScan, parquetSchema } from 'hyparquet';
import { fail, rethrowAs } from '../problem.ts';
import { type Bytes, readRange } from './bytes.ts';
import type { Columns } from './columns.ts';
import { inMegabytes, limits } from './limits.ts';

/** Snappy is built in. */
const compressors: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { out: new Uint8Array(length) }),
  ZSTD: (input, length) => decompress(input, new Uint8Array(length)),
};

const unreadable = (place: string) =>
  rethrowAs(
    'malformed',
    `The Parquet file can't be read in ${place}`,
    'Export it again, with Snappy, zstd or gzip.',
  );

export async function parquetColumns(bytes: Bytes): Promise<Columns> {
  const file = {
    byteLength: bytes.size,
    slice: async (start: number, end = bytes.size) => (await readRange(bytes, start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file).catch(unreadable('its footer'));
  const limit = limits.unpackedParquetColumnChunk;
  for (const chunk of metadata.row_groups.flatMap((group) => group.columns)) {
    if (Number(chunk.meta_data?.total_uncompressed_size) > limit) {
      fail(
        'past_limit',
        `A column unpacks to more than the limit of ${inMegabytes(limit)}.`,
        'Write smaller row groups.',
      );
    }
  }
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  return {
    file: { name: bytes.name, size: bytes.size, format: 'parquet' },
    names,
    async *batches(indexes, rowLimit, onProgress) {
      const scan = await parquetScan({ file, metadata, compressors });
      for (const { rowStart, rowEnd } of scan.ranges.filter((range) => range.rowStart < rowLimit)) {
        const read = (column = '') =>
          scan
            .readColumn({ column, rowStart, rowEnd: Math.min(rowEnd, rowLimit) })
            .catch(unreadable(`column "${column}", from row ${rowStart + 1}`));
        yield await Promise.all(indexes.map((index) => read(names[index])));
        onProgress?.(rowEnd / Number(metadata.num_rows));
      }
    },
  };
}
