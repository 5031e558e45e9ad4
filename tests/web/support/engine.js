import { readFileSync } from 'node:fs';
import { openHere } from '../../../web/engine/open-here.ts';
import { blobBytes } from '../../../web/engine/sources/bytes.ts';

/** The bytes of a file of tests/data. */
export const stored = (path) => readFileSync(new URL(`../../data/${path}`, import.meta.url));

/** Loads one input or several: a File, or the text or bytes of "file1", "file2", …. */
export const open = (inputs, settings = {}) =>
  openHere(
    [inputs].flat().map((input, i) => blobBytes(new Blob([input]), input.name ?? `file${i + 1}`)),
    settings,
  );
