import { proxy, transfer } from 'comlink';
import type { Core, CsvReader, Parcel, ReadOrder } from '#core';
import type { OnProgress } from '../loaded.ts';
import { unwrap } from '../problem.ts';
import type { Bytes } from './bytes.ts';
import type { Helper } from './helper.ts';
import { feed, type TakeSlice } from './slices.ts';

/** Opening a stream costs about as much as reading this many bytes. */
export const leastForHelper = 2 << 20;

/**
 * Reads a file from the front while the helpers take ranges from the back. A slice counts only if the bytes
 * before it end with a whole record. All else is read here, so the result, and the line of any error, is that of
 * one reader alone, even if a helper fails.
 */
export async function readShared(
  core: Core,
  reader: CsvReader,
  file: Bytes,
  order: ReadOrder,
  helpers: Promise<Helper>[],
  onProgress: OnProgress,
): Promise<void> {
  const jobs: Promise<void>[] = [];
  const slices: { start: number; end: number; parcel: Parcel }[] = [];
  let front = 0;
  let back = file.size;
  let helped = 0;
  let ended = false;
  const tell = () => onProgress(Math.min(1, (front + helped) / file.size));

  // Slices wait in the core, since the memory that they leave is then ready for the sort.
  const take: TakeSlice = async ({ start, end, packed }) => {
    if (!ended) {
      const parcel = core.createParcel(packed.length);
      core.parcelRoom(parcel).set(packed);
      slices.push({ start, end, parcel });
      helped += end - start;
      tell();
    }
    return transfer(packed.buffer, [packed.buffer]);
  };
  // Each takes a little under its share of what is left, so that the owner never waits long.
  const employ = async (helper: Helper) => {
    while (back - front > 2 * leastForHelper && !ended) {
      const to = back;
      back -= Math.max(leastForHelper, Math.round((back - front) / (helpers.length + 1.25)));
      const job = helper('slices', order, [back, to], proxy(take)).catch(() => {});
      jobs.push(job);
      await job;
    }
  };
  const readOn = async (limit: () => number) => {
    if (front >= limit()) return;
    for await (const chunk of file.chunks(front, limit())) {
      const piece = chunk.subarray(0, limit() - front);
      front += piece.length;
      feed(core, reader, piece);
      tell();
      if (front === limit()) break;
    }
  };

  for (const helper of helpers) helper.then(employ, () => {});
  try {
    await readOn(() => back);
    await Promise.all(jobs);
    for (const { start, end, parcel } of slices.sort((a, b) => a.start - b.start)) {
      await readOn(() => start);
      helped -= end - start;
      if (unwrap(core.absorb(reader, parcel))) front = end;
    }
  } finally {
    ended = true;
    for (const { parcel } of slices) parcel.delete();
  }
  await readOn(() => file.size);
}
