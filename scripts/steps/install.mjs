import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath, root, run, stop } from './run.mjs';

/**
 * Runs `install` unless it has already run for the present content of `manifest`.
 * @param {string} manifest
 * @param {string} folder
 * @param {() => void} install
 */
function keepInstalled(manifest, folder, install) {
  const wanted = readFileSync(join(root, manifest), 'utf8');
  const stamp = join(folder, '.installed-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error(`Installing what ${manifest} lists…`);
  install();
  writeFileSync(stamp, wanted);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major * 1000 + minor < 20_019)
    stop('Hit & Miss needs Node 20.19 or later: get it from https://nodejs.org');
}

/** @param {string} folder the one with the package.json, from the project's root */
export function installPackages(folder = '.') {
  checkNode();
  // Without these flags an outer `npm install -g` or `--omit=dev` would pass its settings down.
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--dry-run=false',
    `--prefix=${join(root, folder)}`,
  ];
  keepInstalled(join(folder, 'package-lock.json'), join(root, folder, 'node_modules'), () =>
    run('npm', ['ci', ...flags]),
  );
}

/**
 * Installs a conda environment and returns its folder.
 * @param {string} manifest
 * @param {string} name the folder, from the project's root
 */
export function installEnvironment(manifest, name) {
  const folder = join(root, name);
  keepInstalled(manifest, folder, () => {
    const conda =
      findOnPath('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
    if (!conda)
      stop('The build needs micromamba, mamba or conda: get one from https://conda-forge.org/download/');
    rmSync(folder, { recursive: true, force: true });
    run(conda, ['env', 'create', '--yes', '--quiet', '--prefix', folder, '--file', manifest]);
  });
  return realpathSync(folder);
}

/** Installs the packages and the C++ toolchain, and returns the environment to run its programs in. */
export function installToolchain() {
  installPackages();
  const toolchain = installEnvironment('environment.yml', '.toolchain');
  return {
    ...process.env,
    PATH: join(toolchain, 'bin') + delimiter + process.env.PATH,
    // conda-forge pairs this Emscripten with a Binaryen that is too old for -O3.
    EM_BINARYEN_ROOT: realpathSync(join(root, 'node_modules/binaryen')),
  };
}
