import { proxy, transfer } from 'comlink';
import type { OnProgress } from '../loaded.ts';
import type { Bytes } from './bytes.ts';
import type { Helper } from './helper.ts';
import { openText, readHead, type TextStream } from './text-stream.ts';

/** Takes the next bytes of a text and the share of the file read so far, and gives back the buffer. */
export type TakeText = (bytes: Uint8Array<ArrayBuffer>, share: number) => Promise<ArrayBuffer>;
export type TextJob = [encoding: string | undefined, take: TakeText];

const batchBytes = 1 << 20;
const batchesUnderWay = 8;

/** A helper's job: unpacks and transcodes a file, so that the owner has its core for the rows. */
export async function relayText(file: Bytes, ...[encoding, take]: TextJob): Promise<void> {
  const text = await openText(file, await readHead(file), encoding);
  const underWay: Promise<ArrayBuffer>[] = [];
  let batch = new Uint8Array(batchBytes);
  let size = 0;
  let share = 0;
  const send = async () => {
    const taken = take(transfer(batch.subarray(0, size), [batch.buffer]), share);
    taken.catch(() => {}); // it is awaited in its turn
    underWay.push(taken);
    const returned = underWay.length < batchesUnderWay ? undefined : await underWay.shift();
    batch = new Uint8Array(returned ?? new ArrayBuffer(batchBytes));
    size = 0;
  };
  try {
    for await (let chunk of text.chunks((read) => (share = read))) {
      while (chunk.length > 0) {
        const fitting = chunk.subarray(0, batchBytes - size);
        batch.set(fitting, size);
        size += fitting.length;
        chunk = chunk.subarray(fitting.length);
        if (size === batchBytes) await send();
      }
    }
    await send();
  } finally {
    await Promise.all(underWay);
  }
}

/**
 * Gives all of a text to `use`, as a helper relays it. If the helper fails, the rest is read here, so that the
 * result, or the error, is that of one reader alone.
 */
export async function readRelayed(
  text: TextStream,
  helper: Helper | undefined,
  use: (chunk: Uint8Array) => void,
  onProgress: OnProgress,
): Promise<void> {
  let used = 0;
  let using: Promise<void> = Promise.resolve();
  const take: TakeText = async (bytes, share) => {
    using = using.then(() => {
      use(bytes);
      used += bytes.length;
      onProgress(share);
    });
    await using;
    return transfer(bytes.buffer, [bytes.buffer]);
  };
  const relayed = await helper?.('text', text.transcodedFrom, proxy(take)).then(
    () => true,
    () => false,
  );
  await using;
  if (relayed) return;
  for await (const chunk of text.chunks(onProgress)) {
    use(chunk.subarray(used));
    used = Math.max(0, used - chunk.length);
  }
}
