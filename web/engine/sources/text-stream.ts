import { gunzip } from '#unpack';
import type { OnProgress } from '../loaded.ts';
import { fail, ProblemError } from '../problem.ts';
import { type Bytes, collect, readRange, startsWith } from './bytes.ts';
import { decoderFor, wideEncodingOf } from './decoding.ts';
import { inMegabytes, limits } from './limits.ts';

/** A file's text as bytes in an encoding that extends ASCII: unpacked, and turned from UTF-16 into UTF-8. */
export interface TextStream {
  file: Bytes;
  /** The chunks are the file's own bytes, so it can be read from anywhere. */
  verbatim: boolean;
  /** The file's own encoding, if the chunks have been turned into UTF-8. */
  transcodedFrom?: string;
  /** The first bytes of the chunks. */
  head: Uint8Array;
  chunks(onProgress?: OnProgress): AsyncIterable<Uint8Array>;
}

export const headBytes = 256 * 1024;

async function* wholeFile(file: Bytes, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  let position = 0;
  for await (const chunk of file.chunks(0, file.size)) {
    position += chunk.length;
    onProgress?.(position / file.size);
    yield chunk;
  }
}

async function* gunzipped(packed: AsyncIterable<Uint8Array>, packedSize: number): AsyncGenerator<Uint8Array> {
  const limit = Math.min(
    limits.unpackedGzip,
    Math.max(limits.unpackedAtAnyRatio, packedSize * limits.gzipRatio),
  );
  let unpacked = 0;
  try {
    for await (const chunk of gunzip(packed)) {
      unpacked += chunk.length;
      if (unpacked > limit) {
        fail(
          'past_limit',
          `The archive unpacks to more than the limit of ${inMegabytes(limit)}.`,
          'Unpack it first.',
        );
      }
      yield chunk;
    }
  } catch (error) {
    if (error instanceof ProblemError || error instanceof DOMException) throw error;
    fail(
      'malformed',
      `The gzip archive is damaged or cut short, after ${unpacked.toLocaleString('en')} unpacked bytes.`,
      'Download or pack it again.',
    );
  }
}

async function* asUtf8(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = decoderFor(encoding);
  const encoder = new TextEncoder();
  for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
  yield encoder.encode(decoder.decode());
}

/** `start` holds the file's first `headBytes` bytes. */
export async function openText(
  file: Bytes,
  start: Uint8Array,
  encoding: string | undefined,
): Promise<TextStream> {
  const gzipped = startsWith(start, '\x1f\x8b');
  const unpacked = (onProgress?: OnProgress) =>
    gzipped ? gunzipped(wholeFile(file, onProgress), file.size) : wholeFile(file, onProgress);
  const head = gzipped ? await collect(unpacked(), headBytes) : start;
  const wide = wideEncodingOf(head, encoding);
  if (!wide) return { file, verbatim: !gzipped, head, chunks: unpacked };
  const chunks = (onProgress?: OnProgress) => asUtf8(unpacked(onProgress), wide);
  return { file, verbatim: false, transcodedFrom: wide, head: await collect(chunks(), headBytes), chunks };
}

export const readHead = (file: Bytes): Promise<Uint8Array> => readRange(file, 0, headBytes);
