/** A file that can be read any number of times, from anywhere. */
export interface Bytes {
  name: string;
  size: number;
  /** A chunk may be overwritten once the next is asked for. */
  chunks(start: number, end: number): AsyncIterable<Uint8Array>;
}

export async function* chunksOf<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  // Safari can't iterate over a stream.
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function blobBytes(blob: Blob, name: string): Bytes {
  return { name, size: blob.size, chunks: (start, end) => chunksOf(blob.slice(start, end).stream()) };
}

/** The first bytes of `chunks`, up to `limit`. */
export async function collect(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(limit);
  let length = 0;
  for await (const chunk of chunks) {
    const wanted = chunk.subarray(0, limit - length);
    bytes.set(wanted, length);
    length += wanted.length;
    if (length === limit) break;
  }
  return bytes.subarray(0, length);
}

export function readRange(bytes: Bytes, start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
  const stop = Math.min(end, bytes.size);
  return collect(bytes.chunks(start, stop), stop - start);
}

export const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, i) => bytes[i] === character.charCodeAt(0));
