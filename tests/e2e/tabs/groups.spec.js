import { card, evaluate, expect, openTab, sample, test } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';
import { choose, csv } from '../support/overview.js';

// The expected figures are from R's table and tapply on the sample.

async function openGroups(page, file) {
  await evaluate(page, file ?? (await sample('screening')));
  await openTab(page, 'Groups');
}

const table = (header, length, row) =>
  csv('rows.csv', header, ...Array.from({ length }, (_, index) => row(index)));

test('opens on a likely column, with intervals and small groups marked', async ({ page }) => {
  await openGroups(page);
  await choose(page, 'Figure', 'Recall');
  await expect(page.locator('.lead')).toHaveText(
    'Recall runs from 0.0% where sex is “A” to 20.0% where it is “B”.',
  );
  await expect(page.getByRole('img', { name: /^Recall by sex.*B: 20\.0% \(7\.0–45\.2%\)/ })).toBeVisible();
  const b = card(page, 'Every group').getByRole('row', { name: /^B/ });
  await expect(b).toContainText(/†\s*50\.0%/);
  await expect(b).toContainText(/0\.286\s*0\.000–0\.5\d\d/);
});

test('folds keep their values and get a mean and a spread, and ages are binned', async ({ page }) => {
  await openGroups(page);
  await choose(page, 'Split by', 'fold');
  await choose(page, 'Figure', 'Accuracy');
  await expect(
    page.getByText('Across 5 groups the mean is 91.6%, with a standard deviation of 0.7%.'),
  ).toBeVisible();
  await choose(page, 'Split by', 'age');
  const names = card(page, 'Every group').getByRole('rowheader');
  await expect(names).toHaveText([/^19 to 3\d$/, /^3\d to 5\d$/, /^5\d to \d\d$/, /^6\d to 79$/]);
  await choose(page, 'Bins', '2 of equal size');
  await expect(names).toHaveText(['19 to 50', '51 to 79']);
});

test('thousands of groups are paged, and too many are refused without harm', async ({ page }) => {
  const row = (index) => `${index % 2},${(index % 7) / 7},s${index % 3001},note ${index % 11_000}`;
  await openGroups(page, table('y_true,y_score,store,remark', 12_000, row));
  await choose(page, 'Split by', 'remark');
  await expect(page.getByRole('alert')).toContainText('more than 10,000 different values');
  await choose(page, 'Split by', 'store');
  await expect(page.getByText('1–20 of 3,001 groups')).toBeVisible();
});

test('without a spare column the tab says what it would need', async ({ page }) => {
  await openGroups(page, await sample('digits'));
  await expect(page.getByText('add a column such as site')).toBeVisible();
});

test('row numbers are not taken for groups, and columns of one name are told apart', async ({ page }) => {
  const row = (index) => `${index + 1},${index % 2},${(index % 7) / 7},first ${index},second ${index}`;
  await openGroups(page, table('seq,y_true,y_score,remark,remark', 300, row));
  await expect(page.getByText('No column looks like groups')).toBeVisible();
  await expect(page.getByLabel('Split by').getByRole('option')).toContainText([
    'remark (column 4)',
    'remark (column 5)',
  ]);
});

test('is accessible in light and dark, and on a phone', async ({ page }) => {
  await openGroups(page);
  await expect(page.getByText('2,000 resamples of each group')).toBeVisible();
  await expectAccessibleEverywhere(page);
});
