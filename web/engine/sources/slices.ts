import type { Core, CsvReader, Dialect, ReadOrder } from '#core';
import { withHandle } from '../core.ts';
import type { OnProgress } from '../loaded.ts';
import { unwrap } from '../problem.ts';
import { type Bytes, readRange } from './bytes.ts';

/** The records between two line ends of a file, as another worker read them. */
export interface Slice {
  start: number;
  end: number;
  packed: Uint8Array;
}

/** `readSlice` of one file, on another worker. */
export type SliceReader = (order: ReadOrder, from: number, to: number) => Promise<Slice | null>;

const lineFeed = 10;
const lineSearch = 64 * 1024;
const sliceBytes = { least: 1 << 20, most: 32 << 20 };
/** Small enough to stay in the processor's cache between the copy and the scan. */
const feedBytes = 256 * 1024;

export function feed(core: Core, reader: CsvReader, chunk: Uint8Array): void {
  for (let at = 0; at < chunk.length; at += feedBytes) {
    const piece = chunk.subarray(at, at + feedBytes);
    core.room(reader, piece.length).set(piece);
    unwrap(core.consume(reader, piece.length));
  }
}

/** The first line start in `bytes` that seems to be outside quotes, since the next quote opens a cell. 0 if none. */
function likelyRecordStart(bytes: Uint8Array, { delimiter, quote }: Dialect): number {
  const lineAfter = (at: number) => bytes.indexOf(lineFeed, at) + 1;
  const quoteByte = quote?.charCodeAt(0) ?? -1;
  for (let start = lineAfter(0); start > 0; ) {
    const next = bytes.indexOf(quoteByte, start);
    const startsCell = bytes[next - 1] === lineFeed || bytes[next - 1] === delimiter.charCodeAt(0);
    if (next < 0 || (startsCell && bytes[next + 1] !== quoteByte)) return start;
    start = lineAfter(next);
  }
  return lineAfter(0);
}

/**
 * Reads from a line start just after `from` to one just after `to`, on the guess that neither is inside quotes.
 * Null if the second is, or if there is none nearby.
 */
export async function readSlice(
  core: Core,
  file: Bytes,
  order: ReadOrder,
  from: number,
  to: number,
): Promise<Slice | null> {
  const cutAfter = async (offset: number) => {
    if (offset === file.size) return offset;
    const found = likelyRecordStart(await readRange(file, offset, offset + lineSearch), order.dialect);
    return found && offset + found;
  };
  const [start, end] = await Promise.all([cutAfter(from), cutAfter(to)]);
  if (!start || !end) return null;
  const sliceOrder = { ...order, from_start: false, expected_bytes: end - start };
  return withHandle(core.createCsvReader(sliceOrder), async (reader) => {
    for await (const chunk of file.chunks(start, end)) feed(core, reader, chunk);
    const isWhole = end === file.size || core.betweenRecords(reader);
    return isWhole ? { start, end, packed: core.pack(reader).slice() } : null;
  });
}

/**
 * Reads a file from the front while the helpers take slices from the back. A slice counts only if the bytes
 * before it end with a whole record; any other is read again here, so the result, and the line of any error,
 * is that of one reader alone.
 */
export async function readShared(
  core: Core,
  reader: CsvReader,
  file: Bytes,
  order: ReadOrder,
  helpers: SliceReader[],
  onProgress: OnProgress,
): Promise<void> {
  const slices: Promise<Slice | null>[] = [];
  let front = 0;
  let back = file.size;
  let helped = 0;

  // Slices shrink, so that all finish together.
  const help = async (helper: SliceReader) => {
    while (back - front > 2 * sliceBytes.least) {
      const share = Math.round((back - front) / (4 * helpers.length + 2));
      const size = Math.min(sliceBytes.most, Math.max(sliceBytes.least, share));
      back -= size;
      const slice = helper(order, back, back + size).catch(() => null);
      slices.push(slice);
      await slice;
      helped += size;
    }
  };
  const readOn = async (limit: () => number) => {
    if (front >= limit()) return;
    for await (const chunk of file.chunks(front, limit())) {
      const piece = chunk.subarray(0, limit() - front);
      front += piece.length;
      feed(core, reader, piece);
      onProgress(Math.min(1, (front + helped) / file.size));
      if (front === limit()) break;
    }
  };

  // Two requests for each helper hide the wait for bytes.
  for (const helper of [...helpers, ...helpers]) void help(helper);
  try {
    await readOn(() => back);
  } finally {
    back = 0;
  }
  for (let next = slices.pop(); next; next = slices.pop()) {
    const slice = await next;
    if (!slice || slice.start < front) continue;
    await readOn(() => slice.start);
    if (!core.betweenRecords(reader)) continue;
    core.room(reader, slice.packed.length).set(slice.packed);
    unwrap(core.absorb(reader, slice.packed.length));
    front = slice.end;
  }
  await readOn(() => file.size);
}
