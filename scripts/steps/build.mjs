import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { buildCore } from './core.mjs';
import { installToolchain } from './install.mjs';
import { packageBin, root, run, stop } from './run.mjs';

/** Installs what is missing, writes dist/, and returns the toolchain's environment. */
export function buildEverything() {
  const toolchain = installToolchain();
  if (!buildCore(toolchain)) stop('The core did not build.');
  // In a process of its own, since Vite may have been installed only just now.
  run(process.execPath, ['scripts/steps/bundle.mjs']);
  run(packageBin('tsc'), ['--project', 'web/library']);
  chmodSync(join(root, 'dist/node/cli.js'), 0o755);
  return toolchain;
}
