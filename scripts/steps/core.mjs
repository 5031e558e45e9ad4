import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, root, run } from './run.mjs';

const output = join(root, 'build/wasm');

/** The core describes its own functions and types. */
async function writeDeclarations() {
  const { default: createCore } = await import(`${pathToFileURL(join(output, 'core.js'))}?${Date.now()}`);
  const module = new WebAssembly.Module(readFileSync(join(output, 'core.wasm')));
  const core = await createCore({
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  const factory = `export default function createCore(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Core>;\n`;
  writeFileSync(join(output, 'core.d.ts'), core.declarations() + factory);
}

/**
 * Builds core.wasm, core.js and core.d.ts in build/wasm, and says whether that succeeded.
 * @param {NodeJS.ProcessEnv} toolchain
 */
export async function buildCore(toolchain) {
  if (!existsSync(join(output, 'build.ninja'))) run('emcmake', ['cmake', '--preset', 'wasm'], toolchain);
  if (!attempt('cmake', ['--build', '--preset', 'wasm'], toolchain)) return false;
  await writeDeclarations();
  return true;
}
