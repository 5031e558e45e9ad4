import { chunksOf } from '../sources/bytes.ts';

export function unpack(gzippedBase64: string): Promise<BufferSource> {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  void writer.write(gzipped);
  void writer.close();
  return new Response(readable).arrayBuffer();
}

export function gunzip(packed: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const feed = async () => {
    // A browser unpacks each piece whole, so small pieces bound the memory. It has done so when the write ends.
    const piece = 128 * 1024;
    for await (const chunk of packed) {
      for (let at = 0; at < chunk.length; at += piece)
        await writer.write(chunk.subarray(at, at + piece) as BufferSource);
    }
    await writer.close();
  };
  feed().catch((error) => writer.abort(error).catch(() => {}));
  return chunksOf(readable);
}
