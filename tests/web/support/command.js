import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../../../scripts/steps/run.mjs';

export const cli = join(root, 'dist/node/cli.js');

/** A folder that lasts for the calling test file, with the built command run in it. */
export function workFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hitmiss-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const run = (args, input = '') =>
    spawnSync(process.execPath, [cli, ...args], { cwd: folder, input, encoding: 'utf8', maxBuffer: 1 << 28 });
  return {
    folder,
    run,
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
    report(...args) {
      const { status, stdout, stderr } = run(['report', ...args, '--json']);
      if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}
