import { expect, test } from 'vitest';
import { open, stored } from '../support/engine.js';

const fixture = (name) => new File([stored(`input/${name}`)], name);

async function summarise(files, settings) {
  const loaded = await open(files, settings);
  expect(loaded.problem ?? loaded.question).toBeUndefined();
  return loaded.questions.summary({});
}

test('predictions are joined to the truth, and named after their files', async () => {
  const { models, notes, positive } = await summarise(
    ['forest.csv', 'truth.csv', 'logistic.csv'].map(fixture),
  );
  expect(positive).toBe('malignant');
  expect(models.map(({ name, rows, metrics }) => [name, rows, metrics.roc_auc.value])).toEqual([
    ['forest', 4, 0.75],
    ['logistic', 5, 1],
  ]);
  expect(notes.filter(({ code }) => code === 'unmatched-ids').map(({ message }) => message)).toEqual([
    '1 row of "truth.csv" (line 4) has an id that "forest.csv" lacks.',
    '1 row of "forest.csv" (line 6) has an id that "truth.csv" lacks.',
  ]);
});

test('predictions alone ask for the file with the truth', async () => {
  const { question } = await open([fixture('forest.csv')]);
  expect(question.option).toBe('--truth-file');
});

test('a confidence is turned into the probability of the positive class', async () => {
  const { models } = await summarise([fixture('confidence.csv')]);
  expect(models[0].metrics.roc_auc.value).toBeCloseTo(8 / 9, 12);
});

test('stacked rows are one model for each name', async () => {
  const { models } = await summarise([fixture('stacked.csv')]);
  expect(models.map(({ name, confusion }) => [name, confusion.flat()])).toEqual([
    ['svm', [1, 0, 1, 1]],
    ['knn', [1, 0, 2, 0]],
  ]);
});

test('lists in cells are multi-label data', async () => {
  const { task, classes, models } = await summarise([fixture('tags.csv')]);
  expect([task, classes, models[0].metrics.accuracy.value]).toEqual(['multilabel', ['sea', 'sky'], 0.5]);
});

test('a count table stands for all its cases', async () => {
  const { models } = await summarise([fixture('counts.csv')]);
  expect(models[0].confusion.flat()).toEqual([9e9, 100, 300, 700]);
});

test("a question's choice is the settings that answer it", async () => {
  const files = [fixture('one-and-two.csv')];
  const { question } = await open(files);
  expect(question.choices.map(({ option }) => option)).toEqual(['--score-class 2', '--score-class 1']);
  const { models } = await summarise(files, question.choices[0].settings);
  expect(models[0].metrics.roc_auc.value).toBe(0.75);
});

test('classes and models come from the whole of a sorted file', async () => {
  const rows = (label, count, pA) => `${label},${pA},${0.9 - pA},0.1\n`.repeat(count);
  const text = `actual,p_a,p_b,p_c\n${rows('a', 3000, 0.8)}${rows('b', 2, 0.2)}${rows('c', 1, 0.5)}`;
  const { classes, models } = await summarise([new File([text], 'sorted.csv')]);
  expect(classes).toEqual(['a', 'b', 'c']);
  expect(models.map(({ confusion }) => confusion.flat())).toEqual([[3000, 0, 0, 0, 2, 0, 1, 0, 0]]);
});

test('20,000 columns of features are passed over', async () => {
  const features = Array.from({ length: 20_000 }, (_, index) => index);
  const row = (label, score) =>
    `${features.map((index) => (index * score * 0.37) % 1).join(',')},${label},${score}\n`;
  const text = `${features.map((index) => `gene${index}`).join(',')},label,prob\n${row(1, 0.75)}${row(0, 0.125)}${row(0, 0.875)}`;
  const { models } = await summarise([new File([text], 'wide.csv')]);
  expect(models.map(({ name, metrics }) => [name, metrics.roc_auc.value])).toEqual([['prob', 0.5]]);
});

test('a refused guess still shows the columns, to choose others', async () => {
  const file = new File(['y_true,y_pred,kind\n0.12,0.2,a\n1.5,1.3,b\n-2.25,-2,a\n'], 'prices.csv');
  const { problem, files } = await open([file]);
  expect(problem.message).toContain('regression');
  expect(files[0].columns.map(({ name }) => name)).toEqual(['y_true', 'y_pred', 'kind']);
});
