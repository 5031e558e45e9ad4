import { card, evaluate, expect, openTab, sample, test } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';

// The expected figures are pROC's roc.test and R's binom.test on the sample.

const rowOf = (table, name) => table.getByRole('row').filter({ hasText: name }).first();

async function openPair(page, a, b) {
  await evaluate(page, await sample('seven-classifiers'));
  await openTab(page, 'Compare');
  const duel = card(page, 'Head to head');
  await duel.getByLabel('Compare', { exact: true }).selectOption(a);
  await duel.getByLabel('with', { exact: true }).selectOption(b);
  return duel;
}

test('the leaderboard has the baseline, marks the best, sorts, and gains bootstrap intervals', async ({
  page,
}) => {
  await evaluate(page, await sample('seven-classifiers'));
  await openTab(page, 'Compare');
  await expect(page.locator('.lead')).toHaveText('“linear_svc” has the highest ROC AUC, 0.837.');
  await expect(page.getByText('can’t tell it apart from “logistic” and “knn”')).toBeVisible();
  const board = card(page, 'Leaderboard');
  await expect(rowOf(board, 'Baseline')).toContainText('55.9%');
  await expect(rowOf(board, 'linear_svc')).toContainText('Best: 0.837');
  await expect(rowOf(board, 'logistic')).toContainText('Best: 0.493');
  await expect(rowOf(board, 'knn')).toContainText(/0\.707\s*0\.6\d\d–0\.7\d\d/);
  await board.getByRole('button', { name: 'Accuracy' }).click();
  await expect(board.getByRole('rowheader').first()).toHaveText('knn');
  await expect(page.getByRole('img', { name: /^ROC curves.*tree 0\.781/ })).toBeVisible();
  await expect(card(page, 'Matrix of knn')).toContainText('199');
});

test('any two models get their differences, a verdict, and the rows where they part', async ({ page }) => {
  const duel = await openPair(page, 'tree', 'logistic');
  await expect(duel.getByRole('status')).toHaveText(
    `"logistic" ranks cases better than "tree", but this test set can't tell their accuracy apart.`,
  );
  await expect(rowOf(duel, 'ROC AUC').getByRole('cell')).toHaveText([
    '0.781',
    '0.836',
    '-0.055',
    '-0.084 to -0.026',
    '<0.001',
    '0.003',
    'paired DeLong',
  ]);
  await expect(rowOf(duel, 'McNemar')).toContainText('0.302');
  await expect(duel).toContainText('only “tree” is right in 33 cases and only “logistic” in 43');
  await duel.getByRole('button', { name: 'List the rows that only “tree” gets right' }).click();
  await expect(card(page, 'Rows that only “tree” gets right')).toContainText('33 rows');
});

test('each model has its own threshold', async ({ page }) => {
  const duel = await openPair(page, 'logistic', 'tree');
  await duel.getByRole('group', { name: 'logistic' }).getByRole('textbox').fill('0');
  // Calling every case positive is right for the 195 of 442 that are.
  await expect(rowOf(duel, 'McNemar')).toContainText('44.1%71.5%');
  await expect(duel.getByRole('status')).toContainText('but is less accurate');
});

test('with one model the tab says what it would need', async ({ page }) => {
  await evaluate(page, await sample('breast-cancer'));
  await openTab(page, 'Compare');
  await expect(page.getByText('needs a second column of scores')).toBeVisible();
});

test('is accessible in light and dark, and on a phone', async ({ page }) => {
  const duel = await openPair(page, 'logistic', 'tree');
  await expect(duel.getByRole('table')).toBeVisible();
  await expectAccessibleEverywhere(page);
});
