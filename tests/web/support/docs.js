import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/steps/run.mjs';

export function codeBlocks(path, language) {
  const blocks = readFileSync(join(root, path), 'utf8').matchAll(/^```(\w*)\n([\s\S]*?)^```/gm);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , code]) => code);
}
