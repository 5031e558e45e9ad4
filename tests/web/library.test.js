import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ChoiceNeeded, evaluate, ProblemError, toJson } from '../../dist/node/library.js';
import { workFolder } from './support/command.js';

const { folder, write, report } = workFolder();
const truth = [1, 1, 1, 0, 0, 0];
const score = [0.9, 0.6, 0.3, 0.55, 0.2, 0.1];
const text = `y_true,y_score\n${truth.map((label, row) => `${label},${score[row]}\n`).join('')}`;

test.each([
  ['arrays', { truth, score }],
  ['typed arrays', { truth: BigInt64Array.from(truth, BigInt), score: Float32Array.from(score) }],
  ['booleans', { truth: truth.map(Boolean), score }],
  ['columns named like headers', { y_true: Uint8Array.from(truth), y_score: score }],
  ['a Blob', new Blob([text])],
])('takes %s', async (_, input) => {
  const { models } = await evaluate(input);
  expect(models[0].confusion).toEqual([
    [2, 1],
    [1, 2],
  ]);
  expect(models[0].metrics.roc_auc.value).toBeCloseTo(8 / 9, 12);
});

test("a path gives the command's report", async () => {
  const file = write('scores.csv', text);
  const built = await evaluate(join(folder, file), { threshold: 0.25 });
  expect(JSON.parse(toJson(built))).toEqual(report(file, '--threshold', '0.25'));
});

test('takes weights, per-class scores and several models', async () => {
  const weighted = await evaluate({ truth, score, weight: [1, 1, 4, 1, 1, 1] });
  expect(weighted.models[0].metrics.recall.value).toBeCloseTo(1 / 3, 12);
  const many = await evaluate({
    truth: [0, 1, 2],
    score: [
      [0.8, 0.1, 0.1],
      [0.2, 0.7, 0.1],
      [0.5, 0.2, 0.3],
    ],
  });
  expect(many.models[0].confusion).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [1, 0, 0],
  ]);
  const two = await evaluate({ truth, old_score: score, new_score: score.toSorted().toReversed() });
  expect(two.models.map(({ metrics }) => metrics.roc_auc.value)).toEqual([expect.closeTo(8 / 9, 12), 1]);
});

test('throws a problem or a question that a program can act on', async () => {
  await expect(evaluate({ truth, score: [0.5] })).rejects.toBeInstanceOf(ProblemError);
  const input = { truth: truth.map((label) => label + 1), score };
  const error = await evaluate(input).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ChoiceNeeded);
  const { settings } = error.question.choices.find(({ option }) => option.endsWith('2'));
  expect((await evaluate(input, { settings })).models[0].metrics.roc_auc.value).toBeCloseTo(8 / 9, 12);
});
