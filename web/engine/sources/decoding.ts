import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { fail } from '../problem.ts';

/** chardet takes 0.4 s a megabyte. */
const evidenceBytes = 4096;

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    return fail(
      'bad_setting',
      `Text in the encoding "${encoding}" can't be read.`,
      'Save the file as UTF-8, or name its encoding with --encoding, such as windows-1252.',
    );
  }
}

/** The encoding of a file's distinct non-ASCII cells. */
export function encodingOf(cells: Uint8Array[]): string {
  const evidence: number[] = [];
  // chardet is sure of UTF-8 only from four characters on, and a file may have just one.
  for (const cell of Array<Uint8Array[]>(4).fill(cells).flat()) {
    if (evidence.length < evidenceBytes) evidence.push(...cell.subarray(0, 4 * evidenceBytes), 0x20);
  }
  return detect(Uint8Array.from(evidence)) ?? 'utf-8';
}

/** Whether a file is UTF-16, which the scanner can't take as it is, and if so in which byte order. */
export function wideEncodingOf(head: Uint8Array, named: string | undefined): string | undefined {
  const encoding = named ?? detect(head.subarray(0, 64)) ?? '';
  return /^utf-?(16|32)/i.test(encoding) ? encoding : undefined;
}
