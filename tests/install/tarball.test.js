import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../scripts/steps/browsers.mjs';
import { packageBin, root } from '../../scripts/steps/run.mjs';
import { codeBlocks } from '../web/support/docs.js';
import { expectWorkingCommand, newProject, runIn } from './installed.js';

const { folder, remove } = newProject();
const write = (name, content) => writeFileSync(join(folder, name), content);

beforeAll(() => {
  const [{ filename }] = JSON.parse(
    runIn(root, 'npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder]),
  );
  runIn(folder, 'npm', ['install', '--offline', `./${filename}`]);

  copyFileSync(join(root, 'web/samples/seven-classifiers.csv'), join(folder, 'models.csv'));
  copyFileSync(join(root, 'web/samples/screening.csv'), join(folder, 'screening.csv'));
  write('counts.csv', 'y_true,y_score,n_rows\n1,0.9,700\n0,0.9,20\n1,0.2,80\n0,0.2,9000\n');
  write('truth.csv', 'id,label\na,1\nb,0\nc,1\nd,0\n');
  write('submission.csv', 'id,probability\nd,0.2\nc,0.4\nb,0.5\na,0.8\n');
});
afterAll(remove);

test('the command works', () => expectWorkingCommand(folder));

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const commands = pages
  .flatMap((page) => codeBlocks(page, 'sh'))
  .flatMap((block) => block.replaceAll('\\\n', '').split('\n'));

test.each(commands.filter((line) => /(^|\| )hitmiss report/.test(line)))('the docs: %s', (line) => {
  const PATH = join(folder, 'node_modules/.bin') + delimiter + process.env.PATH;
  const redirected = line.match(/ > (\S+)/)?.[1];
  const printed = runIn(folder, 'sh', ['-c', line], { env: { PATH } });
  expect(redirected ? readFileSync(join(folder, redirected), 'utf8') : printed).toMatch(
    /recall|Actual class/i,
  );
});

const examples = codeBlocks('docs/library.md', 'js');
const promised = (code) => code.match(/console\.log.*\/\/ (.*)/)[1];

test.each([...examples.entries()])(
  "the library's example %i prints what it says, and its types check",
  (i, code) => {
    write(`example${i}.js`, code);
    expect(runIn(folder, process.execPath, [`example${i}.js`]).trim()).toBe(promised(code));

    const typeCheck = (source) => {
      write('typed.ts', source);
      runIn(folder, packageBin('tsc'), [
        '--strict',
        '--noEmit',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        'typed.ts',
      ]);
    };
    typeCheck(code);
    expect(() => typeCheck(`${code}\n(await evaluate('a.csv')).modles;`)).toThrow();
  },
);

test('the library works in a bundled page', async () => {
  write('page.js', examples[0]);
  write('index.html', '<link rel="icon" href="data:,"><script type="module" src="./page.js"></script>');
  const config = { root: folder, configFile: false, logLevel: 'error' };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(chromiumLaunchOptions());
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  const [message] = await Promise.all([
    page.waitForEvent('console'),
    page.goto(server.resolvedUrls.local[0]),
  ]);
  expect(message.text()).toBe(promised(examples[0]));
});
