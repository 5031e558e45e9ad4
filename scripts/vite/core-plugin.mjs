import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../steps/run.mjs';

const wasmPath = join(root, 'build/wasm/core.wasm');
const wasmModule = 'virtual:core-wasm';

/**
 * libdeflate packs a twentieth smaller than zlib does.
 * @param {string} path
 */
const gzipped = (path) =>
  execFileSync(join(root, '.toolchain/bin/libdeflate-gzip'), ['-12', '-c', path], { maxBuffer: 1e8 });

/**
 * Embeds the WebAssembly once, as `virtual:core-wasm`: gzipped, in base64.
 * @returns {import('vite').Plugin}
 */
export function corePlugin() {
  return {
    name: 'core',
    enforce: 'pre',
    resolveId: (id) => (id === wasmModule ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${wasmModule}`) return null;
      this.addWatchFile(wasmPath);
      return `export default '${gzipped(wasmPath).toString('base64')}'`;
    },
    // The glue is always handed a compiled module, but Vite would embed the file that it names again.
    transform: (code, id) => (id.endsWith('/wasm/core.js') ? code.replaceAll('import.meta.url', "''") : null),
  };
}
