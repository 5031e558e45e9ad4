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
