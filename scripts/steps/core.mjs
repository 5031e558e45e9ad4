import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, root, run } from './run.mjs';

/**
 * Builds core.wasm, core.js and core.d.ts in build/wasm, and says whether that succeeded.
 * @param {NodeJS.ProcessEnv} toolchain
 */
export function buildCore(toolchain) {
  if (!existsSync(join(root, 'build/wasm/build.ninja')))
    run('emcmake', ['cmake', '--preset', 'wasm'], toolchain);
  return attempt('cmake', ['--build', '--preset', 'wasm'], toolchain);
}
