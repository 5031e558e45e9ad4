import type { BatchReader, ColumnKind, Core } from '#core';
import { withHandle } from '../core.ts';
import type { LoadedFile, OnProgress } from '../loaded.ts';
import { packedRow } from '../packed-row.ts';
import { fail, unwrap } from '../problem.ts';
import { cellText, csvText, isList } from './cells.ts';
import type { Source } from './source.ts';

/** One value for each row; or with `codes`, the few values that the rows have, and the place of each row's. */
export interface Values {
  values: ArrayLike<unknown>;
  codes?: ArrayLike<number>;
}

/** The next values of one column. `column` counts among those that were asked for. */
interface Run extends Values {
  column: number;
}

/** A table of typed values. */
export interface Columns {
  file: Pick<LoadedFile, 'name' | 'size' | 'format'>;
  names: string[];
  /** A hint, where the values come in many runs. */
  expectedRows?: number;
  /** The columns at `indexes`, in row order, stopping at or after row `rowLimit`. */
  runs(indexes: number[], rowLimit: number, onProgress?: OnProgress): AsyncIterable<Run> | Iterable<Run>;
}

const sampleCells = 100_000;
const sampleDialect = { delimiter: ',', decimal: '.', quote: '"', header: true, skip: 0 };

/** Goes by halves, since reading a BigInt allocates. */
function wholeNumbers({
  buffer,
  byteOffset,
  length,
}: BigInt64Array): { numbers: Float64Array; width: 1 } | null {
  const halves = new Int32Array(buffer, byteOffset, 2 * length);
  const numbers = new Float64Array(length);
  for (let row = 0; row < length; row++) {
    const value = (halves[2 * row + 1] ?? 0) * 2 ** 32 + ((halves[2 * row] ?? 0) >>> 0);
    if (!Number.isSafeInteger(value)) return null;
    numbers[row] = value;
  }
  return { numbers, width: 1 };
}

/** The values as doubles, `width` to a row, unless that would change one of them. */
function asNumbers(
  values: ArrayLike<unknown>,
  kind: ColumnKind,
): { numbers: ArrayLike<number>; width: number } | null {
  if (values instanceof Float64Array || values instanceof Float32Array || values instanceof Int32Array) {
    return { numbers: values, width: 1 };
  }
  if (values instanceof BigInt64Array) return wholeNumbers(values);
  const first = values[0];
  const width = kind === 'vector' && isList(first) ? first.length : 1;
  const numbers = new Float64Array(values.length * width);
  const put = (at: number, value: unknown) => {
    numbers[at] = Number(value ?? Number.NaN);
    return typeof value === 'bigint'
      ? Number.isSafeInteger(numbers[at])
      : typeof value === 'number' || value === null;
  };
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (width === 1) {
      if (typeof value === 'string' || isList(value) || !put(row, value)) return null;
    } else {
      if (!isList(value) || value.length !== width) return null;
      for (let i = 0; i < width; i++) if (!put(row * width + i, value[i])) return null;
    }
  }
  return { numbers, width };
}

/** Each distinct value once, and a code for each row. */
function coded(values: ArrayLike<unknown>): Required<Values> {
  const distinct = new Map<unknown, number>();
  const codes = new Uint32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const key = typeof value === 'object' ? cellText(value) : value;
    const code = distinct.get(key) ?? distinct.size;
    if (code === distinct.size) distinct.set(key, code);
    codes[row] = code;
  }
  return { values: [...distinct.keys()], codes };
}

function append(core: Core, reader: BatchReader, kind: ColumnKind, run: Run): void {
  const typed = !run.codes && asNumbers(run.values, kind);
  if (typed) {
    unwrap(core.appendNumbers(reader, run.column, typed.numbers, typed.width));
    return;
  }
  const { values, codes } = run.codes ? { values: run.values, codes: run.codes } : coded(run.values);
  unwrap(core.appendTexts(reader, run.column, Array.from(values, cellText), codes));
}

/** The cells of those `rows`, which must rise, that the table has. */
async function rowsAt(columns: Columns, rows: number[]): Promise<string[][]> {
  const found: string[][] = [];
  const cursors = columns.names.map(() => ({ start: 0, taken: 0 }));
  let unfinished = cursors.length;
  for await (const { column, values, codes } of columns.runs([...cursors.keys()], (rows.at(-1) ?? -1) + 1)) {
    const cursor = cursors[column];
    if (!cursor || cursor.taken === rows.length) continue;
    const end = cursor.start + (codes ?? values).length;
    for (let row = rows[cursor.taken]; row !== undefined && row < end; row = rows[cursor.taken]) {
      const place = codes ? (codes[row - cursor.start] ?? -1) : row - cursor.start;
      const cells = found[cursor.taken] ?? [];
      cells[column] = cellText(values[place]);
      found[cursor.taken++] = cells;
    }
    cursor.start = end;
    if (cursor.taken === rows.length && --unfinished === 0) break;
  }
  return found;
}

export function columnSource(columns: Columns): Source {
  return {
    describe: () => columns.file,
    async addSample(core, loader) {
      const wanted = Math.max(30, Math.min(1000, Math.floor(sampleCells / columns.names.length)));
      const rows = await rowsAt(columns, [...Array(wanted).keys()]);
      if (rows.length === 0) fail('empty', 'There are no rows.');
      const head = new TextEncoder().encode(csvText([columns.names, ...rows]));
      const decode = (cells: Uint8Array) => ({ text: new TextDecoder().decode(cells) });
      unwrap(core.addFile(loader, columns.file.name, [head], rows.length < wanted, sampleDialect, decode));
    },
    addTable: (core, loader, order, onProgress) =>
      withHandle(core.createBatchReader(order, columns.expectedRows ?? 0), async (reader) => {
        const indexes = order.requests.map(({ index }) => index);
        for await (const run of columns.runs(indexes, Number.POSITIVE_INFINITY, onProgress)) {
          append(core, reader, order.requests[run.column]?.kind ?? 'label', run);
        }
        unwrap(core.addBatches(loader, reader));
      }),
    shownRows: async (_, order) => (await rowsAt(columns, order.shown_rows)).map(packedRow),
  };
}

/** Columns that are already in memory. */
export function arrayColumns(file: Columns['file'], arrays: Record<string, ArrayLike<unknown>>): Columns {
  const entries = Object.entries(arrays);
  const [firstName, first] = entries[0] ?? fail('empty', 'There are no columns.');
  for (const [name, values] of entries) {
    if (!isList(values)) fail('malformed', `"${name}" is not an array.`);
    if (values.length !== first.length) {
      fail('malformed', `"${name}" has ${values.length} values, but "${firstName}" has ${first.length}.`);
    }
  }
  return {
    file,
    names: entries.map(([name]) => name),
    runs: (indexes) => indexes.map((index, column) => ({ column, values: entries[index]?.[1] ?? [] })),
  };
}
