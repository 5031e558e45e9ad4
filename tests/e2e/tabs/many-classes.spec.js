import { card, evaluate, expect, sample, test } from '../support/index.js';
import {
  button,
  csv,
  expectFigure,
  expectOutcomes,
  manyClasses,
  thresholdSlider,
} from '../support/overview.js';

const cellsOf = (table, row) => table.locator('tbody tr').nth(row).locator('> *');

test('without scores, it says what the curves would need', async ({ page }) => {
  await evaluate(page, manyClasses(3));
  await expect(page.getByText('curves need a column of scores for each class')).toBeVisible();
});

test('ten classes get a matrix, the most confused pairs and a sortable report', async ({ page }) => {
  await evaluate(page, await sample('digits'));
  await expectFigure(page, 'Accuracy', '88.3%');
  await expectFigure(page, 'Macro ROC AUC', '0.991');
  await expect(cellsOf(card(page, 'Confusion matrix'), 8)).toHaveText('8 0 6 0 0 0 1 0 0 23 0'.split(' '));
  await expect(cellsOf(card(page, 'Most confused pairs'), 0)).toHaveText(['8', '1', '6']);

  const report = card(page, 'Per-class report');
  await button(report, 'F1').click();
  await expect(report.locator('tbody th')).toHaveText([...'7460352981']);
  await button(report, 'F1').click();
  await expect(report.locator('tbody th').first()).toHaveText('1');
});

test('any class opens against the rest', async ({ page }) => {
  await evaluate(page, await sample('digits'));
  await button(card(page, 'Per-class report'), '8').click();
  await expectOutcomes(page, 23, 7, 9, 321);
  await expect(thresholdSlider(page)).toBeVisible();
  await button(page, 'Back to all classes').click();
  await expectFigure(page, 'Accuracy', '88.3%');
});

test('a thousand classes get a heat map that names the cell under the pointer', async ({ page }) => {
  await evaluate(page, manyClasses(1000));
  await expectFigure(page, 'Accuracy', '75.0%');
  await page.locator('.heat-map canvas').hover();
  await expect(page.locator('.heat-map figcaption')).toContainText(
    /Actually (class \d+), predicted \1: 3, or 75.0%/,
  );
});

test('25,000 classes can be searched and opened', async ({ page }) => {
  await evaluate(page, manyClasses(25_000));
  await expect(page.locator('.needs')).toContainText('25,000 classes');
  await card(page, 'Per-class report').getByLabel('Find').fill('24999');
  await button(card(page, 'Per-class report'), 'class 24999').click();
  await expectOutcomes(page, 3, 1, 1, '99,995');
});

test('multi-label data gets a matrix for each label', async ({ page }) => {
  const header = 'true_cat,true_dog,pred_cat,pred_dog';
  await evaluate(page, csv('pets.csv', header, '1,1,1,1', '1,0,1,1', '0,1,0,1', '0,0,0,0', '1,1,0,1'));
  await expectFigure(page, 'Exact-match accuracy', '60.0%');
  await expectOutcomes(page, ...[2, 1, 0, 2], ...[3, 0, 1, 1]);
  await button(card(page, 'Per-label report'), 'dog').click();
  await expectOutcomes(page, 3, 0, 1, 1);
});
