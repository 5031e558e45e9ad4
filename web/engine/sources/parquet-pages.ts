import type { ColumnMetaData, Compressors, SchemaElement, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { coalesceByteRanges } from 'hyparquet/src/plan.js';
import { type Bytes, readRange } from './bytes.ts';
import type { Values } from './columns.ts';

/** Reading through it is quicker than opening the file again. */
const shortGap = 64 * 1024;
const mostCodes = 1024;

/** One row group's part of a column with a plain value in each row. */
interface FlatChunk extends ColumnMetaData {
  element: SchemaElement;
  schemaPath: SchemaTree[];
  compressors: Compressors;
}

function rangeOf(chunk: FlatChunk): { startByte: number; endByte: number } {
  const startByte = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  return { startByte, endByte: startByte + Number(chunk.total_compressed_size) };
}

/** Empty rows get a code of their own, after the dictionary's. */
function codedBy(dictionary: ArrayLike<unknown>, codes: (number | null)[]): Values {
  for (let row = codes.indexOf(null); row >= 0; row = codes.indexOf(null, row))
    codes[row] = dictionary.length;
  return { values: [...Array.from(dictionary), null], codes: codes as number[] };
}

/** Labels stay codes into their dictionary, where the library's own reading would make an object of each. */
function* pagesIn(bytes: Uint8Array, chunk: FlatChunk, rows: number): Generator<Values> {
  const reader = { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
  const decoder = { ...chunk, pathInSchema: chunk.path_in_schema, parsers: DEFAULT_PARSERS };
  const codeDecoder = { ...decoder, element: { name: chunk.element.name, type: 'INT32' as const } };
  let dictionary: ReturnType<typeof convert> = [];
  for (let left = rows; left > 0; ) {
    const header = parquetHeader(reader);
    const { encoding = '' } = header.data_page_header ?? header.data_page_header_v2 ?? {};
    const isCoded =
      encoding.endsWith('_DICTIONARY') && dictionary.length <= mostCodes && !/FLOAT|DOUBLE/.test(chunk.type);
    const { data = [] } = isCoded
      ? readPage(reader, header, codeDecoder, undefined, 0)
      : readPage(reader, header, decoder, dictionary, 0);
    if (header.type === 'DICTIONARY_PAGE') {
      dictionary = convert(data, decoder);
    } else {
      left -= data.length;
      yield isCoded ? codedBy(dictionary, data as (number | null)[]) : { values: data };
    }
  }
}

/** By the name of each chunk's column, the pages that hold its first `rows` rows. Each is decoded when asked for. */
export async function flatPages(
  file: Bytes,
  chunks: FlatChunk[],
  rows: number,
): Promise<Map<string, Iterable<Values>>> {
  const reads = await Promise.all(
    coalesceByteRanges(chunks.map(rangeOf), shortGap).map(async (range) => ({
      ...range,
      bytes: await readRange(file, range.startByte, range.endByte),
    })),
  );
  const pagesOf = (chunk: FlatChunk): Iterable<Values> => {
    const { startByte, endByte } = rangeOf(chunk);
    const read = reads.findLast((one) => one.startByte <= startByte);
    const bytes =
      read?.bytes.subarray(startByte - read.startByte, endByte - read.startByte) ?? new Uint8Array();
    return { [Symbol.iterator]: () => pagesIn(bytes, chunk, rows) };
  };
  return new Map(chunks.map((chunk) => [chunk.element.name, pagesOf(chunk)]));
}
