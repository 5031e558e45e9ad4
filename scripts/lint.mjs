import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildCore } from './steps/core.mjs';
import { installToolchain } from './steps/install.mjs';
import { packageBin, root, run, stop } from './steps/run.mjs';

/** @param {string} folder */
const cppFiles = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => join(folder, path));

const toolchain = installToolchain();
// tsc needs the declarations that the core generates.
if (!(await buildCore(toolchain))) stop('The core did not build.');

run(packageBin('biome'), ['ci', '--error-on-warnings']);
run(packageBin('tsc'), []);
run('clang-format', ['--dry-run', '--Werror', ...cppFiles('cpp'), ...cppFiles('tests')], toolchain);
run('actionlint', [], toolchain);

// Each source is checked once, with the flags of the preset that builds it.
const emscripten = join(root, '.toolchain/lib/emscripten-4.0.9/cache/sysroot');
const asWebAssembly = [
  '--target=wasm32-unknown-emscripten',
  `--sysroot=${emscripten}`,
  `-isystem${emscripten}/include/c++/v1`,
  `-isystem${emscripten}/include/compat`,
].map((flag) => `-extra-arg-before=${flag}`);
run('cmake', ['--preset', 'sanitize'], toolchain);
run('cmake', ['--preset', 'fuzz'], toolchain);
run('run-clang-tidy', ['-quiet', '-p', 'build/sanitize'], toolchain);
run('run-clang-tidy', ['-quiet', '-p', 'build/fuzz', '/tests/fuzz/'], toolchain);
run('run-clang-tidy', ['-quiet', '-p', 'build/wasm', ...asWebAssembly, '/cpp/bindings/'], toolchain);
