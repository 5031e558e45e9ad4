import { transfer } from 'comlink';
import type { Core, CsvReader, Dialect, ReadOrder } from '#core';
import { unwrap } from '../problem.ts';

/** Some bytes of a file on their way to a helper and back. Both buffers are used again and again. */
export interface Slice {
  /** Which read it is part of: what `open` gave. */
  ticket: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** The rows between `start` and `end` in `bytes`. The two are equal if the helper read none. */
  packed: Uint8Array<ArrayBuffer>;
  start: number;
  end: number;
}

/** Reads slices for another worker. It serves the latest order only, so an abandoned one leaves nothing behind. */
export interface Slicer {
  open(order: ReadOrder): number;
  read(slice: Slice): Slice;
}

/** A `Slicer` on another worker. */
export interface Helper {
  open(order: ReadOrder): Promise<number>;
  read(slice: Slice): Promise<Slice>;
}

const lineFeed = 10;
const quoteSearch = 64 * 1024;
/** Small enough to stay in the processor's cache between the copy and the scan. */
const feedBytes = 256 * 1024;

export const transferred = (slice: Slice): Slice =>
  transfer(slice, [slice.bytes.buffer, slice.packed.buffer]);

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
    const next = bytes.subarray(0, start + quoteSearch).indexOf(quoteByte, start);
    const startsCell = bytes[next - 1] === lineFeed || bytes[next - 1] === delimiter.charCodeAt(0);
    if (next < 0 || (startsCell && bytes[next + 1] !== quoteByte)) return start;
    start = lineAfter(next);
  }
  return lineAfter(0);
}

function copyInto({ buffer }: Uint8Array<ArrayBuffer>, bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const room = bytes.length <= buffer.byteLength ? buffer : new ArrayBuffer(2 * bytes.length);
  const copy = new Uint8Array(room, 0, bytes.length);
  copy.set(bytes);
  return copy;
}

export function createSlicer(core: Core): Slicer {
  let job: { ticket: number; dialect: Dialect; reader: CsvReader } | undefined;
  return {
    open(order) {
      job?.reader.delete();
      const reader = core.createCsvReader({ ...order, from_start: false, shown_rows: [] });
      job = { ticket: (job?.ticket ?? 0) + 1, dialect: order.dialect, reader };
      return job.ticket;
    },
    read(slice) {
      if (slice.ticket !== job?.ticket) return transferred(slice);
      const start = likelyRecordStart(slice.bytes, job.dialect);
      const end = slice.bytes.lastIndexOf(lineFeed) + 1;
      try {
        feed(core, job.reader, slice.bytes.subarray(start, end));
        return transferred({ ...slice, start, end, packed: copyInto(slice.packed, core.pack(job.reader)) });
      } catch {
        // The guess may have been wrong. If not, the owner meets the problem itself, and knows its line.
        core.pack(job.reader);
        return transferred(slice);
      }
    },
  };
}
