import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import {
  type ColumnData,
  type Compressors,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
  type SchemaTree,
} from 'hyparquet';
import { isFlatColumn } from 'hyparquet/src/schema.js';

import { fail, rethrowAs } from '../problem.ts';
import { type Bytes, readRange } from './bytes.ts';
import type { Columns, Values } from './columns.ts';
import { inMegabytes, limits } from './limits.ts';
import { flatPages } from './parquet-pages.ts';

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
  const schema = parquetSchema(metadata);
  const paths = pathsIn(schema);

  const columnsByName = new Map(schema.children.map((column) => [column.element.name, column]));

  /** The pages of the named columns in the rows from `rowStart` to `rowEnd`, which are of one group. */
  async function pagesOf(names: Set<string>, group: RowGroup, rowStart: number, rowEnd: number) {
    const flat = group.columns.flatMap(({ meta_data: chunk }) => {
      const column = columnsByName.get(chunk?.path_in_schema[0] ?? '');
      return chunk && column && names.has(column.element.name) && isFlatColumn([schema, column])
        ? [{ ...chunk, element: column.element, schemaPath: [schema, column], compressors }]
        : [];
    });
    const pages = await flatPages(bytes, flat, rowEnd - rowStart);
    const columns = [...names].filter((name) => !pages.has(name));
    const nested: ColumnData[] = [];
    const onChunk = (page: ColumnData) => nested.push(page);
    if (columns.length > 0)
      await parquetRead({ file, metadata, compressors, onChunk, columns, rowStart, rowEnd });
    nested.sort((a, b) => a.rowStart - b.rowStart);
    return ([name = '', ...inner]: string[]): Iterable<Values> =>
      pages.get(name) ??
      nested
        .filter(({ columnName }) => columnName === name)
        .map(({ columnData }) => ({ values: fieldsOf(columnData, inner) }));
  }

  return {
    file: { name: bytes.name, size: bytes.size, format: 'parquet' },
    names: paths.map((path) => path.join('.')),
    // A damaged footer may claim any count.
    expectedRows: Math.max(0, Math.min(Number(metadata.num_rows), bytes.size)),
    async *runs(indexes, rowLimit, onProgress) {
      const names = new Set(indexes.map((index) => paths[index]?.[0] ?? ''));
      let rowEnd = 0;
      for (const group of metadata.row_groups) {
        const rowStart = rowEnd;
        if (rowStart >= rowLimit) return;
        rowEnd += Number(group.num_rows);
        try {
          const pagesAt = await pagesOf(names, group, rowStart, Math.min(rowEnd, rowLimit));
          for (const [column, index] of indexes.entries()) {
            for (const page of pagesAt(paths[index] ?? [])) yield { column, ...page };
          }
        } catch (error) {
          unreadable(`the rows from ${rowStart + 1}`)(error);
        }
        onProgress?.(rowEnd / Number(metadata.num_rows));
      }
    },
  };
}
