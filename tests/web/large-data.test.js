import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, test } from 'vitest';
import { workFolder } from './support/command.js';
import { codeBlocks } from './support/docs.js';

const { folder, report } = workFolder();
const [rounded, errorBound, roundedLogits] = codeBlocks('docs/large-data.md', 'sql');

const database = await (await DuckDBInstance.create()).connect();
await database.run(`
  CREATE TABLE predictions AS
  SELECT (hash(i, 1) % 1000000 / 1e6 < y_score)::INT AS y_true, y_score
  FROM (SELECT i, pow((hash(i) % 1000000007 + 0.5) / 1000000007, 3) AS y_score FROM range(200000) AS rows(i))`);

async function figuresOf(query, ...options) {
  await database.run(`COPY (${query}) TO '${join(folder, 'table.csv')}'`);
  return report('table.csv', ...options).models[0];
}

const raw = await figuresOf('FROM predictions');
const error = ({ metrics }, id) => Math.abs(metrics[id].value - raw.metrics[id].value);

test('counts without rounding give every figure and interval of the raw rows', async () => {
  const { confusion, metrics } = await figuresOf(
    rounded.replace('ROUND(y_score, 4)', 'y_score'),
    '--count',
    'n_rows',
  );
  expect(confusion).toEqual(raw.confusion);
  for (const [id, { value, ci }] of Object.entries(raw.metrics)) {
    expect(metrics[id].value, id).toBeCloseTo(value, 9);
    expect(metrics[id].ci, id).toEqual(ci?.map((end) => expect.closeTo(end, 9)));
  }
});

test('rounding stays within the documented errors', async () => {
  const counted = await figuresOf(rounded, '--count', 'n_rows');
  await database.run(`CREATE TABLE counts AS ${rounded}`);
  const [[bound]] = (await database.runAndReadAll(errorBound)).getRows();
  expect(counted.rows).toBeLessThanOrEqual(20_002);
  expect(bound).toBeLessThan(1e-4);
  expect(error(counted, 'roc_auc')).toBeGreaterThan(0);
  expect(error(counted, 'roc_auc')).toBeLessThanOrEqual(bound);
  expect(error(counted, 'brier')).toBeLessThanOrEqual(1e-4);
});

test('rounded logits keep log loss', async () => {
  expect(error(await figuresOf(roundedLogits, '--count', 'n_rows'), 'log_loss')).toBeLessThanOrEqual(5e-4);
});
