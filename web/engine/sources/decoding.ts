import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { fail } from '../problem.ts';

/** chardet takes 0.4 s a megabyte. */
const evidenceBytes = 1024;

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

/** The encoding of a file's distinct non-ASCII cells. The first words of its `head` hint at the language. */
export function encodingOf(cells: Uint8Array[], head: Uint8Array): string {
  const evidence = [...head.subarray(0, 32).filter((byte) => byte < 0x80)];
  for (const cell of cells) {
    if (evidence.length < evidenceBytes) evidence.push(0x20, ...cell.subarray(0, 4 * evidenceBytes));
  }
  // chardet is sure of UTF-8 only from four characters on, and a file may have just one.
  return detect(Uint8Array.from([evidence, evidence, evidence, evidence].flat())) ?? 'utf-8';
}

/** Whether a file is UTF-16, which the scanner can't take as it is, and if so in which byte order. */
export function wideEncodingOf(head: Uint8Array, named: string | undefined): string | undefined {
  const encoding = named ?? detect(head.subarray(0, 64)) ?? '';
  return /^utf-?(16|32)/i.test(encoding) ? encoding : undefined;
}
