import { type Bytes, chunksOf } from '../sources/bytes.ts';
import { nextTask } from './next-task.ts';

const bufferBytes = 2 << 20;

/** Chromium collects such a reader while a read waits, and that read then never ends. This keeps them. */
const openReaders = new Set<ReadableStreamBYOBReader>();

/** Reads into one buffer, which halves the cost: a default reader allocates every chunk. */
async function* reusingBuffer(reader: ReadableStreamBYOBReader, size: number): AsyncGenerator<Uint8Array> {
  let buffer = new ArrayBuffer(Math.min(bufferBytes, size));
  openReaders.add(reader);
  try {
    for (let left = size; left > 0; ) {
      const { value } = await reader.read(new Uint8Array(buffer));
      if (!value?.length) throw new DOMException('The file has changed.', 'NotReadableError');
      left -= value.length;
      buffer = value.buffer;
      yield value;
    }
  } finally {
    openReaders.delete(reader);
    reader.cancel().catch(() => {});
  }
}

function blobChunks(blob: Blob): AsyncIterable<Uint8Array> {
  const stream = blob.stream();
  try {
    return reusingBuffer(stream.getReader({ mode: 'byob' }), blob.size);
  } catch {
    // Safari's streams take no buffer.
    return chunksOf(stream);
  }
}

/** Lets messages in now and then: a stream whose bytes are at hand never returns to the event loop. */
async function* politely(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let unbroken = 0;
  for await (const chunk of chunks) {
    yield chunk;
    unbroken += chunk.length;
    if (unbroken < bufferBytes) continue;
    unbroken = 0;
    await nextTask();
  }
}

export function fileBytes(file: File): Bytes {
  return {
    name: file.name,
    size: file.size,
    chunks: (start, end) => politely(blobChunks(file.slice(start, end))),
  };
}
