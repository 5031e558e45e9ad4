// Node's web streams would add a tenth of a second to every command, and unpack half as fast.
import { pipeline } from 'node:stream';
import { createGunzip, gunzipSync } from 'node:zlib';

export const unpack = async (gzippedBase64: string): Promise<BufferSource> =>
  gunzipSync(Buffer.from(gzippedBase64, 'base64'));

async function* copies(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield new Uint8Array(chunk);
}

/** An error reaches whoever iterates. */
export const gunzip = (packed: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> =>
  pipeline(copies(packed), createGunzip({ chunkSize: 1 << 20 }), () => {});
