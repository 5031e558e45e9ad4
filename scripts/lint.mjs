import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildCore } from './steps/core.mjs';
import { installEnvironment, installToolchain } from './steps/install.mjs';
import { packageBin, root, run, stop } from './steps/run.mjs';

/** @param {string} folder */
const cppFiles = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => join(folder, path));

const toolchain = installToolchain();
const linterFolder = installEnvironment('scripts/lint-environment.yml', 'build/linters');
// The toolchain stays on the path for its Python, which run-clang-tidy needs.
const linters = { ...toolchain, PATH: join(linterFolder, 'bin') + delimiter + toolchain.PATH };
// tsc needs the declarations that the core generates.
if (!buildCore(toolchain)) stop('The core did not build.');

run(packageBin('biome'), ['ci', '--error-on-warnings']);
run(packageBin('tsc'), []);
run('clang-format', ['--dry-run', '--Werror', ...cppFiles('cpp'), ...cppFiles('tests')], linters);
run('actionlint', [], linters);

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
run('run-clang-tidy', ['-quiet', '-p', 'build/sanitize'], linters);
run('run-clang-tidy', ['-quiet', '-p', 'build/fuzz', '/tests/fuzz/'], linters);
run('run-clang-tidy', ['-quiet', '-p', 'build/wasm', ...asWebAssembly, '/cpp/bindings/'], linters);
// No preset builds this one, so it borrows the flags of the core.
run('clang-tidy', ['-quiet', '-p', 'build/sanitize', 'tests/install/cmake-user/main.cpp'], linters);
