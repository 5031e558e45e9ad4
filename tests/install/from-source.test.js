// These compile the core from nothing, which takes minutes: `npm run test:source` runs them.
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/steps/run.mjs';
import { expectWorkingCommand, newProject, runIn } from './installed.js';

const timeout = 30 * 60_000;

test('the last commit installs from a git URL, toolchain and all', { timeout }, async () => {
  const { folder, remove } = newProject();
  onTestFinished(remove);
  runIn(folder, 'npm', ['install', `git+file://${root}`]);
  await expectWorkingCommand(folder);
});

test('another CMake project links the core', { timeout }, () => {
  const { folder, remove } = newProject();
  onTestFinished(remove);
  const toolchain = join(root, '.toolchain');
  const env = { ...process.env, CXX: 'clang++', PATH: join(toolchain, 'bin') + delimiter + process.env.PATH };
  const source = join(root, 'tests/install/cmake-user');
  runIn(folder, 'cmake', ['-G', 'Ninja', '-S', source, '-B', '.', `-DCMAKE_PREFIX_PATH=${toolchain}`], {
    env,
  });
  runIn(folder, 'cmake', ['--build', '.'], { env });
  expect(runIn(folder, './cmake_user', [])).toBe('0.75\n');
});
