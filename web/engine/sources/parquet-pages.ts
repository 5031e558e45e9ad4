import type { ColumnMetaData, Compressors, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { isFlatColumn } from 'hyparquet/src/schema.js';
import { type Bytes, readRange } from './bytes.ts';
import type { Values } from './columns.ts';

const mostCodes = 1024;
const ownPlaces = Uint32Array.from({ length: mostCodes }, (_, place) => place);

/** Whether the column holds one plain value in each row. */
export const isFlat = (schema: SchemaTree, column: SchemaTree): boolean => isFlatColumn([schema, column]);

/**
 * The pages of a flat column in one row group. Labels stay codes into their dictionary, where the library's own
 * reading would make an object of each.
 */
export async function* flatPages(
  file: Bytes,
  chunk: ColumnMetaData,
  [schema, column]: [SchemaTree, SchemaTree],
  compressors: Compressors,
  rows: number,
): AsyncGenerator<Values> {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const { buffer, length } = await readRange(file, start, start + Number(chunk.total_compressed_size));
  const reader = { view: new DataView(buffer, 0, length), offset: 0 };
  const decoder = {
    ...chunk,
    pathInSchema: chunk.path_in_schema,
    element: column.element,
    schemaPath: [schema, column],
    parsers: DEFAULT_PARSERS,
    compressors,
  };
  let dictionary: ReturnType<typeof convert> = [];
  for (let left = rows; left > 0; ) {
    const header = parquetHeader(reader);
    const { encoding = '' } = header.data_page_header ?? header.data_page_header_v2 ?? {};
    const isCoded =
      encoding.endsWith('_DICTIONARY') && dictionary.length <= mostCodes && !/FLOAT|DOUBLE/.test(chunk.type);
    const { data = [] } = readPage(reader, header, decoder, isCoded ? ownPlaces : dictionary, 0);
    if (header.type === 'DICTIONARY_PAGE') {
      dictionary = convert(data, decoder);
    } else {
      left -= data.length;
      yield isCoded ? { values: dictionary, codes: data as ArrayLike<number | null> } : { values: data };
    }
  }
}
