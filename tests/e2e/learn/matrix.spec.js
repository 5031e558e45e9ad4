import { card, expect, openPage, test, tile } from '../support/index.js';
import { press } from './support.js';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const worked = (page, name) =>
  page.locator('.worked-figures').getByRole('region', { name: `${name} explained`, exact: true });

async function read(page, text) {
  await box(page, 'Matrix as text').fill(text);
  await press(page, 'Read it');
}

test('typed counts give every figure with its interval and formula', async ({ page }) => {
  await openPage(page);
  await page.getByRole('link', { name: /Type a matrix/ }).click();
  await box(page, 'Name of class 1').fill('ill');
  await box(page, 'Name of class 2').fill('well');
  await box(page, 'actual ill, predicted ill').fill('10');
  await box(page, 'actual ill, predicted well').fill('15');
  await box(page, 'actual well, predicted ill').fill('5');
  await box(page, 'actual well, predicted well').fill('370');
  await expect(tile(page, 'Accuracy')).toContainText('95.0%');
  await expect(tile(page, 'Recall')).toContainText('40.0% 95% CI 23.4–59.3%');
  await expect(tile(page, 'F1')).toContainText(/0\.500 95% CI 0\.[23]\d\d–0\.6\d\d/);
  await expect(worked(page, 'Precision').locator('math')).toHaveText(['TPTP+FP', '=1010+5', '=66.7%']);
  await expect(page.locator('.worked-figure').filter({ hasNotText: '95% interval' })).toHaveCount(0);

  await press(page, 'Swap axes');
  await expect(box(page, 'actual well, predicted ill')).toHaveValue('15');
  await expect(tile(page, 'Recall')).toContainText('66.7%');
  await page.getByLabel('Positive class').selectOption({ label: 'well' });
  await expect(tile(page, 'Recall')).toContainText('96.1%');

  await expect(page).toHaveURL(/rows=predicted&positive=1/);
  await expect(page.getByText('Bootstrap: 2,000 resamples.')).toBeVisible();
  const before = await page.locator('main').textContent();
  await page.reload();
  await expect(page.locator('main')).toHaveText(before);
});

test('a pasted matrix brings its names, its axes and its positive class', async ({ page }) => {
  await openPage(page, '#/learn/matrix');
  await read(page, '[[370   5]\n [ 15  10]]');
  await expect(page.locator('.lead')).toHaveText(
    'Finds 10 of 25 cases of class “1” and raises 5 false alarms in 375.',
  );
  await read(page, '           Reference\nPrediction benign malignant\n  benign  70 4\n  malignant  1 39');
  await expect(page.locator('.lead')).toHaveText(
    'Finds 39 of 43 malignant cases and raises 1 false alarm in 71.',
  );
});

test('cells pasted into the grid fill it, and many classes get a report', async ({ page }) => {
  await openPage(page, '#/learn/matrix');
  await box(page, 'Name of class 1').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '\tcat\tdog\tfox\ncat\t8\t2\t0\ndog\t1\t6\t3\nfox\t0\t0\t20\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(tile(page, 'Accuracy')).toContainText('85.0%');
  await expect(tile(page, 'Macro recall')).toContainText('80.0%');
  await card(page, 'Per-class report').getByRole('button', { name: 'dog' }).click();
  await expect(tile(page, 'Precision')).toContainText('75.0%');
  await press(page, 'Remove the last');
  await expect(tile(page, 'Accuracy')).toContainText('82.4%');
});

test('what can’t be read is named, kept and given no figures', async ({ page }) => {
  await openPage(page, '#/learn/matrix');
  await box(page, 'actual positive, predicted negative').fill('-4');
  await expect(page.getByRole('alert')).toContainText(
    'predicted negative is “-4”, but a count can’t be negative',
  );
  await expect(page.locator('.tile')).toHaveCount(0);
  await box(page, 'actual positive, predicted negative').fill('1,204');
  await expect(page.locator('.lead')).toContainText('39 of 1,243');

  await read(page, '1 2 9\n3 4 9');
  await expect(page.getByRole('alert')).toContainText('2 rows of 3 counts');
  await expect(page.locator('.tile')).toHaveCount(0);
  await expect(box(page, 'Matrix as text')).toHaveValue('1 2 9\n3 4 9');
  await expect(box(page, 'actual positive, predicted negative')).toHaveValue('1,204');
});
