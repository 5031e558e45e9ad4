import { gunzipSync } from 'node:zlib';

/** Node's web streams would add a tenth of a second to every command. */
export const unpack = async (gzippedBase64: string): Promise<BufferSource> =>
  gunzipSync(Buffer.from(gzippedBase64, 'base64'));
