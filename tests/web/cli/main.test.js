import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { cli, workFolder } from '../support/command.js';

const { run, report, write } = workFolder();
const text = 'y_true,y_score\n1,0.9\n1,0.6\n1,0.3\n0,0.55\n0,0.2\n0,0.1\n';
const file = write('scores.csv', text);

test('prints a readable report', () => {
  const { status, stdout } = run(['report', file]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/ROC AUC +0\.889/);
});

test.each([
  ['--markdown', /\| ROC AUC +\| +0\.889/],
  ['--html', /^<!doctype html>[\s\S]*<svg/i],
  ['--sklearn', /precision +recall +f1-score +support/],
])('%s', (option, content) => {
  expect(run(['report', file, option]).stdout).toMatch(content);
});

test.each([[['-']], [[]]])('reads standard input, given %j', (files) => {
  const { models } = JSON.parse(run(['report', ...files, '--json'], text).stdout);
  expect(models[0].confusion).toEqual([
    [2, 1],
    [1, 2],
  ]);
});

test('takes values that start with a dash', () => {
  const margins = write('margins.csv', 'y_true,margin\n1,2\n1,-1\n-1,-1.2\n-1,-3\n');
  const { positive, models } = report(margins, '--positive', '-1', '--threshold', '-1.5');
  expect(positive).toBe('-1');
  expect(models[0].confusion).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test('adds the truth file to the files', () => {
  const predictions = write('a.csv', 'id,label\nx,1\ny,1\nz,0\n');
  const { models } = report(predictions, '--truth-file', write('b.csv', 'id,label\nz,0\ny,0\nx,1\n'));
  expect(models[0].confusion).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test('a file large enough for threads gives exact counts', () => {
  const padding = 'x'.repeat(150);
  const large = write(
    'large.csv',
    `y_true,y_pred,text\n${`1,1,${padding}\n0,1,"${padding}\n"\n0,0,${padding}\n`.repeat(100_000)}`,
  );
  expect(report(large).models[0].confusion).toEqual([
    [100_000, 100_000],
    [0, 100_000],
  ]);
});

describe('--require', () => {
  test.each([
    ['recall>=0.6', 0],
    ['recall >= 70%', 1],
    ['log_loss<1', 0],
    ['recall.low>=0.6', 1],
    ['y_score:roc_auc>0.88', 0],
    ['recal>=0.6', 2],
    ['other:recall>=0.6', 2],
    ['recall', 2],
  ])('%s exits %i', (check, status) => {
    expect(run(['report', file, '--require', check]).status).toBe(status);
  });

  test('an undefined figure fails, and the report is still printed', () => {
    const { status, stdout, stderr } = run([
      'report',
      file,
      '--json',
      '--threshold',
      '1',
      '--require',
      'precision>=0',
    ]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/precision>=0.*undefined/);
    expect(JSON.parse(stdout).models[0].metrics.precision.value).toBeNull();
  });
});

test.each([
  [['report', 'absent.csv'], /absent.csv: There is no such file/],
  [['report', '.'], /folder/],
  [['report', file, '--treshold', '1'], /no option --treshold/],
  [['report', file, '--threshold', 'high'], /needs a number/],
  [['report', file, '--truth', '--json'], /--truth needs a value/],
  [['report', file, '--json', '--html'], /only one/],
  [['report', file, '--truth', 'nothing'], /nothing/],
  [[file], /hitmiss report FILE/],
])('%j exits 2', (args, message) => {
  const { status, stdout, stderr } = run(args);
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, '']);
});

test('a question exits 3 and names the option that settles it', () => {
  const unsure = write('unsure.csv', 'y_true,y_score\n1,0.2\n1,0.6\n2,0.7\n2,0.9\n');
  const { status, stderr } = run(['report', unsure]);
  expect(status).toBe(3);
  expect(stderr).toMatch(/--score-class 2/);
  expect(report(unsure, '--score-class', '2').models[0].metrics.roc_auc.value).toBe(1);
});

test('an error does not pass on terminal escapes', () => {
  const { stderr } = run(['report', write('escape.csv', `${text}1,x\x1b[2J\n`), '--score', 'y_score']);
  expect(stderr).toContain('x\\u001b[2J');
  expect(stderr).not.toContain('\x1b');
});

test('--version', () => {
  expect(run(['--version']).stdout).toBe(`${version}\n`);
});

test('the docs name every option of --help', () => {
  const docs = readFileSync(new URL('../../../docs/command.md', import.meta.url), 'utf8');
  const options = run(['--help']).stdout.match(/(?<=^ {2})--[\w-]+/gm);
  expect(options).toContain('--truth');
  expect(options.filter((option) => !docs.includes(`\`${option}`))).toEqual([]);
});

test('serves the page on loopback, and no other file', async ({ onTestFinished }) => {
  const server = spawn(process.execPath, [cli, '--no-open']);
  onTestFinished(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  expect(await (await fetch(address)).text()).toContain('Content-Security-Policy');
  expect((await fetch(`${address}..%2fnode/cli.js`)).status).toBe(404);
});
