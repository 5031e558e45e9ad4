import { downloaded, evaluate, expect, openTab, sample, test } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';

const lines = (page) => page.locator('.row-table').getByRole('rowheader');

test('a matrix cell opens its rows, the most confident mistake first', async ({ page }) => {
  await evaluate(page, await sample('breast-cancer'));
  await page
    .locator('.matrix-card')
    .getByRole('button', { name: /FN|false negative/ })
    .click();
  await expect(page.locator('.lead')).toHaveText('The model takes 4 cases of “malignant” for “benign”.');
  await expect(lines(page)).toHaveText(['22', '60', '79', '84']);
  await expect(page.locator('.row-table tbody tr').first().getByRole('cell')).toHaveText([
    ...['malignant', 'benign', '82.8%'],
    ...['74', 'malignant', '0.172248'],
  ]);
  await expectAccessibleEverywhere(page);

  await page.getByRole('button', { name: 'All mistakes' }).click();
  await expect(lines(page)).toHaveText(['114', '22', '60', '79', '84']);
});

test('many classes are paged, and narrowed to a pair', async ({ page }) => {
  await evaluate(page, await sample('digits'));
  await openTab(page, 'Rows');
  await expect(page.locator('.lead')).toHaveText('The model gets 42 of 360 cases wrong.');
  await expect(lines(page).first()).toHaveText('94');
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(lines(page)).toHaveCount(17);
  await expect(lines(page).last()).toHaveText('99');

  await page.getByRole('combobox', { name: 'Actual' }).selectOption({ label: '2' });
  await page.getByRole('combobox', { name: 'Predicted' }).selectOption({ label: '3' });
  await expect(lines(page)).toHaveText(['11', '9', '188']);
});

test('the download has every row, and text stays text', async ({ page }) => {
  const rows = Array.from({ length: 30 }, (_, i) => `1,0.${10 + i},note ${i}`);
  const content = [
    'y_true,y_score,comment',
    '0,0.2,',
    '1,0.01,"=SUM(1,2)"',
    '0,0.95,<b>bold</b>',
    ...rows,
  ].join('\n');
  await evaluate(page, { name: 'notes.csv', content });
  await openTab(page, 'Rows');
  await expect(page.getByRole('cell', { name: '<b>bold</b>' })).toBeVisible();

  const file = await downloaded(page, () => page.getByRole('button', { name: 'Download CSV' }).click());
  const written = file.content.toString().trimEnd().split('\r\n');
  expect(file.name).toBe('all-mistakes.csv');
  expect(written).toHaveLength(33);
  expect(written.slice(0, 2)).toEqual([
    'Line,Actual class,Predicted class,Model confidence,y_true,y_score,comment',
    `3,1,0,0.99,1,0.01,"'=SUM(1,2)"`,
  ]);
});
