import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import {
  type ColumnData,
  type Compressors,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type SchemaTree,
} from 'hyparquet';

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

/** The path to each column. A struct's fields are columns, unless it is a list, a map or Spark's vector. */
function pathsIn({ children }: SchemaTree): string[][] {
  return children.flatMap((child) => {
    const { name, converted_type, logical_type } = child.element;
    const isVector = child.children.some(({ element }) => element.name === 'values');
    const isStruct = child.children.length > 0 && !converted_type && !logical_type && !isVector;
    return isStruct ? pathsIn(child).map((path) => [name, ...path]) : [[name]];
  });
}

function fieldsOf(values: ArrayLike<unknown>, [name, ...rest]: string[]): ArrayLike<unknown> {
  if (name === undefined) return values;
  const fields = Array.from(values, (value) => (value instanceof Object ? Reflect.get(value, name) : null));
  return fieldsOf(fields, rest);
}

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
  const paths = pathsIn(parquetSchema(metadata));
  return {
    file: { name: bytes.name, size: bytes.size, format: 'parquet' },
    names: paths.map((path) => path.join('.')),
    async *runs(indexes, rowLimit, onProgress) {
      let rowEnd = 0;
      for (const group of metadata.row_groups) {
        const rowStart = rowEnd;
        if (rowStart >= rowLimit) return;
        rowEnd += Number(group.num_rows);
        // Pages are passed on one by one, since the library's own joining would box every number.
        const pages = new Map<string, ColumnData[]>(indexes.map((index) => [paths[index]?.[0] ?? '', []]));
        const onChunk = (page: ColumnData) => pages.get(page.columnName)?.push(page);
        const range = { columns: [...pages.keys()], rowStart, rowEnd: Math.min(rowEnd, rowLimit) };
        await parquetRead({ file, metadata, compressors, onChunk, ...range }).catch(
          unreadable(`the rows from ${rowStart + 1}`),
        );
        for (const [column, index] of indexes.entries()) {
          const [name = '', ...inner] = paths[index] ?? [];
          const inOrder = pages.get(name)?.sort((a, b) => a.rowStart - b.rowStart) ?? [];
          for (const { columnData } of inOrder) yield { column, values: fieldsOf(columnData, inner) };
        }
        onProgress?.(rowEnd / Number(metadata.num_rows));
      }
    },
  };
}
