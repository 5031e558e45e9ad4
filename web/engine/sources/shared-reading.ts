import type { Core, CsvReader, ReadOrder } from '#core';
import { unwrap } from '../problem.ts';
import { feed, type Helper, type Slice, transferred } from './slices.ts';

export const sliceBytes = 1 << 20;
/** So many wait for a helper that it never waits for the owner. */
const slicesForEachHelper = 4;

/** A place in the order of the file. It is empty while its slice is with a helper. */
interface Turn {
  slice?: Slice;
  returned?: Promise<unknown>;
}

/** Copies chunks of any size into full slices, and a last one. */
async function* slicesOf(chunks: AsyncIterable<Uint8Array>, unused: Slice[]): AsyncGenerator<Slice> {
  const blank = (): Slice => {
    const { bytes, packed } = unused.pop() ?? { bytes: new Uint8Array(sliceBytes), packed: new Uint8Array() };
    return { ticket: 0, bytes, packed, start: 0, end: 0 };
  };
  let slice = blank();
  let size = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const piece = chunk.subarray(0, sliceBytes - size);
      slice.bytes.set(piece, size);
      size += piece.length;
      chunk = chunk.subarray(piece.length);
      if (size < sliceBytes) continue;
      yield slice;
      slice = blank();
      size = 0;
    }
  }
  yield { ...slice, bytes: slice.bytes.subarray(0, size) };
}

/**
 * A helper's rows count only if the bytes before them end with a whole record. Otherwise they are read again
 * here, so the result, and the line of any error, is that of one reader alone.
 */
function take(core: Core, reader: CsvReader, { bytes, packed, start, end }: Slice): void {
  feed(core, reader, bytes.subarray(0, start));
  if (start < end) core.room(reader, packed.length).set(packed);
  const absorbed = start < end && unwrap(core.absorb(reader, packed.length));
  feed(core, reader, bytes.subarray(absorbed ? end : start));
}

/** Gives `reader` all the chunks. Slices go to any helper that has room, and the others are read here. */
export async function readShared(
  core: Core,
  reader: CsvReader,
  chunks: AsyncIterable<Uint8Array>,
  order: ReadOrder,
  helpers: Helper[],
): Promise<void> {
  const openings: { helper: Helper; ticket: number }[] = [];
  for (const helper of helpers) {
    const offer = (ticket: number) => openings.push(...Array(slicesForEachHelper).fill({ helper, ticket }));
    helper.open(order).then(offer, () => {});
  }
  const turns: Turn[] = [];
  const unused: Slice[] = [];

  const hand = (slice: Slice): Turn => {
    const opening = openings.shift();
    if (!opening) return { slice };
    const turn: Turn = {};
    turn.returned = opening.helper.read(transferred({ ...slice, ticket: opening.ticket })).then((read) => {
      turn.slice = read;
      openings.push(opening);
    });
    turn.returned.catch(() => {});
    return turn;
  };
  /** Takes the slices that are ready, and waits until at most `most` are left. */
  const catchUp = async (most: number) => {
    for (let next = turns[0]; next && (next.slice || turns.length > most); next = turns[0]) {
      if (next.slice) {
        take(core, reader, next.slice);
        unused.push(next.slice);
        turns.shift();
      } else {
        await next.returned;
      }
    }
  };

  for await (const slice of slicesOf(chunks, unused)) {
    turns.push(hand(slice));
    await catchUp(2 * slicesForEachHelper * helpers.length);
  }
  await catchUp(0);
}
