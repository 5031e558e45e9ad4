import { transfer } from 'comlink';
import type { Core, CsvReader, Dialect, ReadOrder } from '#core';
import { withHandle } from '../core.ts';
import { unwrap } from '../problem.ts';
import type { Bytes } from './bytes.ts';

/** The rows that a helper found between two offsets of a file. */
export interface Slice {
  start: number;
  end: number;
  packed: Uint8Array<ArrayBuffer>;
}

/** Takes a slice, and gives back its buffer for another. */
export type TakeSlice = (slice: Slice) => Promise<ArrayBuffer>;

export type SliceJob = [order: ReadOrder, range: [number, number], take: TakeSlice];

const lineFeed = 10;
const sliceBytes = 2 << 20;
/** Small enough to stay in the processor's cache between the copy and the scan. */
const feedBytes = 512 * 1024;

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

/** A helper's job: reads from a likely record start after `from` to the last record before `to`, in slices. */
export function readSlices(core: Core, file: Bytes, ...[order, [from, to], take]: SliceJob): Promise<void> {
  return withHandle(
    core.createCsvReader({ ...order, from_start: false, expected_bytes: 0 }),
    async (reader) => {
      const taken: Promise<unknown>[] = [];
      const unused: ArrayBuffer[] = [];
      const send = (start: number): number => {
        const { bytes, packed: inCore } = core.pack(reader);
        const buffer = unused.pop();
        const fits = buffer && buffer.byteLength >= inCore.length;
        const packed = new Uint8Array(fits ? buffer : new ArrayBuffer(2 * inCore.length), 0, inCore.length);
        packed.set(inCore);
        const slice = transfer({ start, end: start + bytes, packed }, [packed.buffer]);
        taken.push(take(slice).then((returned) => unused.push(returned)));
        return slice.end;
      };

      let start: number | undefined;
      let position = from;
      try {
        for await (const chunk of file.chunks(from, to)) {
          const first = start === undefined ? likelyRecordStart(chunk, order.dialect) : 0;
          if (first > 0) start = position + first;
          position += chunk.length;
          if (start === undefined) continue;
          // A slice ends at a line feed, since after a carriage return the line end may go on.
          const isDue = position - start >= sliceBytes || position === to;
          const cut = isDue ? chunk.lastIndexOf(lineFeed) + 1 : 0;
          if (cut > 0) {
            feed(core, reader, chunk.subarray(first, cut));
            start = send(start);
          }
          feed(core, reader, chunk.subarray(Math.max(first, cut)));
        }
      } finally {
        await Promise.all(taken);
      }
    },
  );
}
