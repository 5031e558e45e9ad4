import { expect, test } from 'vitest';
import { bootstrap } from '../../../web/engine/bootstrap.ts';
import { open } from '../support/engine.js';

/** The rows that tests/cpp/evaluation/bootstrap.cpp makes from its Recipe. */
async function questionsFor(count) {
  let state = 11;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const truth = Array.from({ length: 300 }, () => Number(below(100) < 35));
  const scores = truth.map((actual) => (1 + below(50) + below(50) + 25 * actual) / 125);
  const rows = truth.map((actual, row) => `${actual},${scores[row]},${count},p${below(40)}`);
  return (await open(['y_true,y_score,n,patient', ...rows].join('\n'), { count: 'n' })).questions;
}

test('WebAssembly gives the stored bits, which the native test checks too', async () => {
  const lines = ['# Written by tests/web/engine/bootstrap.test.js: npx vitest run bootstrap --update'];
  for (const [name, count, view] of [
    ['rows', 1, {}],
    ['billions', 1e7, {}],
    ['clusters', 1, { cluster: 'patient' }],
  ]) {
    const { metrics, bands } = await bootstrap(await questionsFor(count), view, { resamples: 200, seed: 7 });
    for (const id of ['f1', 'mcc', 'average_precision', 'log_loss', 'brier']) {
      lines.push(`${name}.${id} ${metrics[id].ci.join(' ')}`);
    }
    lines.push(`${name}.bands ${bands.roc.low[40]} ${bands.pr.high[60]}`);
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../../reference/bootstrap.txt');
});

test('progress rises in slices to 1', async () => {
  const shares = [];
  await bootstrap(
    await questionsFor(1),
    {},
    { resamples: 5000 },
    { onProgress: (share) => shares.push(share) },
  );
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('cancelling frees the job and keeps the data', async () => {
  const questions = await questionsFor(1);
  const controller = new AbortController();
  const watching = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(bootstrap(questions, {}, { resamples: 50_000 }, watching)).rejects.toThrow(/abort/i);
  await expect(questions.advanceBootstrap(1)).rejects.toThrow('No such bootstrap');
  expect((await questions.summary({})).rows.used).toBe(300);
});
