import { card, evaluate, expect, sample, test, tile } from '../support/index.js';
import { button, choose, csv, expectFigure, expectOutcomes, thresholdSlider } from '../support/overview.js';

const biopsies = await sample('breast-cancer');

test('gives the result in words, figures, a matrix and charts, all on one screen', async ({ page }) => {
  await evaluate(page, biopsies);
  await expect(page.locator('.overview-verdict p')).toHaveText([
    'Finds 39 of 43 malignant cases and raises 1 false alarm in 71.',
    'Always answering “benign” would be 62.3% accurate.',
  ]);
  await expect(page.locator('.tile-value')).toHaveText([
    '95.6%',
    '97.5%',
    '90.7%',
    '0.940',
    '0.998',
    '0.996',
  ]);
  await expect(tile(page, 'Recall')).toContainText('78.4–96.3%');
  await expectOutcomes(page, 39, 4, 1, 70);
  await expect(page.locator('.file-line')).toContainText('114 rowstruth: diagnosisscore: p_malignant');
  await expect(page.getByRole('status').last()).toContainText('breast-cancer.csv evaluated. Finds 39 of 43');
  await expect(page.getByRole('region', { name: 'Notes' })).toHaveCount(0);
  for (const title of ['Confusion matrix', 'ROC curve'])
    await expect(card(page, title)).toBeInViewport({ ratio: 0.99 });
});

test('works a formula through in the class names, and lights the cells that it uses', async ({ page }) => {
  await evaluate(page, biopsies);
  await tile(page, 'Recall').click();
  const explanation = page.getByRole('region', { name: 'Recall explained' });
  await expect(explanation.locator('math')).toHaveText(['TPTP+FN', '=3939+4', '=90.7%']);
  await expect(explanation).toContainText('FNactually malignant, predicted benign');
  await expect(page.locator('[data-lit=true] abbr')).toHaveText(['TP', 'FN']);
  await expect(explanation.getByRole('link')).toHaveAttribute('href', /^#\/learn\/[a-z]/);

  await thresholdSlider(page).fill('0.25');
  await expect(explanation.locator('math')).toHaveText(['TPTP+FN', '=4242+1', '=97.7%']);
});

test('has every other figure one click away', async ({ page }) => {
  await evaluate(page, biopsies);
  await page.getByRole('button', { name: /^All \d+ figures/ }).click();
  await expectFigure(page, 'Specificity', '98.6%');
  await tile(page, 'MCC').click();
  await expect(page.locator('msqrt').last()).toHaveText('(39+1)×(39+4)×(70+1)×(70+4)');
  await expect(page.locator('math').last()).toHaveText('=0.907');
  await page.getByLabel('β of F-beta').fill('0.5');
  await expectFigure(page, 'F-beta', '0.961');
});

test('shows the matrix as shares of rows, columns or all', async ({ page }) => {
  await evaluate(page, biopsies);
  await button(page, '% of row').click();
  await expectOutcomes(page, '90.7%', '9.3%', '1.4%', '98.6%');
  await button(page, '% of column').click();
  await expectOutcomes(page, '97.5%', '5.4%', '2.5%', '94.6%');
  await button(page, '% of all').click();
  await expectOutcomes(page, '34.2%', '3.5%', '0.9%', '61.4%');
});

test('another positive class changes recall but not AUC', async ({ page }) => {
  await evaluate(page, biopsies);
  await choose(page, 'Positive class', 'benign');
  await expectOutcomes(page, 70, 1, 4, 39);
  await expectFigure(page, 'Recall', '98.6%');
  await expectFigure(page, 'ROC AUC', '0.998');
});

test('gives each chart a text alternative and its data as a table', async ({ page }) => {
  await evaluate(page, csv('four.csv', 'y_true,y_score', '1,0.9', '0,0.7', '1,0.4', '0,0.2'));
  const roc = card(page, 'ROC curve');
  await expect(roc.getByRole('img')).toHaveAccessibleName(/The area under it is 0\.750/);
  await button(roc, 'Options for ROC curve').click();
  await button(roc, 'Show the data as a table').click();
  await expect(roc.locator('tbody tr').nth(2).locator('> *')).toHaveText(['0.7', '0.5', '0.5', '1', '1']);
});

test('says why a figure is undefined, and what the curves would need', async ({ page }) => {
  await evaluate(page, csv('never.csv', 'y_true,y_pred', '1,0', '0,0', '0,0', '1,0'));
  await expectFigure(page, 'Precision', 'undefined');
  await expect(tile(page, 'Precision').locator('.tile-detail')).toContainText(/predict/i);
  await expect(page.locator('.needs')).toContainText('column of scores');
  await expect(page.getByRole('slider')).toHaveCount(0);
});

test('shows markup in labels, headers and file names as text', async ({ page }) => {
  const label = '<img src=x onerror=alert(1)>';
  await evaluate(page, csv('<b>x.csv', 'y_true,y_pred,<i>', `${label},${label},x`, `b,${label},y`, 'b,b,z'));
  await button(page, 'Change').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>x.csv');
  await expect(card(page, 'Per-class report').locator('tbody')).toContainText(label);
  await expect(page.locator('main :is(img, i)')).toHaveCount(0);
});
