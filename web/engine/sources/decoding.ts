import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import type { Decoded, Settings } from '#core';
import { fail } from '../problem.ts';

/** chardet takes 0.4 s a megabyte. */
const evidenceBytes = 1024;
const hintBytes = 32;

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

/** The encoding of some cells that are not ASCII. The first words of the file's `head` hint at the language. */
function encodingOf(cells: Uint8Array, head: Uint8Array): string {
  const start = Math.max(0, cells.findIndex((byte) => byte >= 0x80) - hintBytes);
  let end = start + evidenceBytes;
  // Half a character would speak against UTF-8.
  while ((cells[end] ?? 0) >> 6 === 0b10 && end < start + evidenceBytes + 3) end++;
  const hint = head.subarray(0, hintBytes).filter((byte) => byte < 0x80);
  const evidence = [...hint, 0x20, ...cells.subarray(start, end)];
  // chardet is sure of UTF-8 only from four characters on, and a file may have just one.
  return detect(Uint8Array.from([evidence, evidence, evidence, evidence].flat())) ?? 'UTF-8';
}

/**
 * Decodes the cells of one file for the core. The first that need it settle the encoding, so that headers and
 * labels are read alike.
 */
export function cellDecoder(head: Uint8Array, { encoding, code_page: codePage }: Settings) {
  const isNamed = Boolean(encoding ?? codePage);
  return {
    encoding: () => encoding,
    decode(cells: Uint8Array): Decoded {
      if (!encoding) {
        const found = encodingOf(cells, head);
        encoding = found === 'UTF-8' ? found : (codePage ?? found);
      }
      const decoder = decoderFor(encoding);
      const isGuess = !isNamed && decoder.encoding !== 'utf-8';
      return {
        text: decoder.decode(cells).normalize(),
        guessed_code_page: isGuess ? decoder.encoding : undefined,
      };
    },
  };
}

/** Whether a file is UTF-16, which the scanner can't take as it is, and if so in which byte order. */
export function wideEncodingOf(head: Uint8Array, named: string | undefined): string | undefined {
  const encoding = named ?? detect(head.subarray(0, 64)) ?? '';
  return /^utf-?(16|32)/i.test(encoding) ? encoding : undefined;
}
