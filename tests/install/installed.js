import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { root } from '../../scripts/steps/run.mjs';

/** A user's shell has none of the settings that `npm test` passes down. */
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|NODE_ENV|VITEST)/.test(name),
  ),
);

export const runIn = (cwd, program, args, options = {}) =>
  execFileSync(program, args, {
    cwd,
    env: userEnvironment,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 26,
    ...options,
  });

/** An empty project outside the checkout, with a predictions file. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'hitmiss-user-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  copyFileSync(join(root, 'web/samples/breast-cancer.csv'), join(folder, 'predictions.csv'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

export async function expectWorkingCommand(folder) {
  const hitmiss = join(folder, 'node_modules/.bin/hitmiss');
  const { models } = JSON.parse(runIn(folder, hitmiss, ['report', 'predictions.csv', '--json']));
  expect(models[0].confusion).toEqual([
    [70, 1],
    [4, 39],
  ]);

  const server = spawn(hitmiss, ['--no-open']);
  onTestFinished(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  expect(await (await fetch(address)).text()).toContain('<title>Hit');
}
