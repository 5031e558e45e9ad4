import { card, evaluate, expect, openTab, sample, test, tile } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';

async function openCalibration(page, file) {
  await evaluate(page, file);
  await openTab(page, 'Calibration');
}

test('the figures are those of statsmodels and scikit-learn, with either kind of bins', async ({ page }) => {
  await openCalibration(page, await sample('screening'));
  await expect(page.locator('.lead')).toContainText('2.8 percentage points');
  await expect(tile(page, 'Slope')).toContainText('0.847 95% CI 0.583–1.111');
  await expect(tile(page, 'Intercept')).toContainText('-0.031 95% CI -0.448 to 0.387');
  await expect(tile(page, 'Brier score')).toContainText(/0\.059 95% CI 0\.04\d–0\.07\d/);
  await expectAccessibleEverywhere(page);

  await page.getByRole('textbox', { name: 'Bins' }).fill('5');
  await page.getByRole('button', { name: 'Equal count' }).click();
  await expect(tile(page, 'ECE')).toContainText('0.009');
  await expect(card(page, 'Bins').locator('tbody td:nth-child(2)')).toHaveText([
    '89',
    '88',
    '88',
    '88',
    '89',
  ]);
});

test('leads to its lesson, and back to the same result', async ({ page }) => {
  await openCalibration(page, await sample('screening'));
  await page.getByRole('link', { name: /^Lesson 9/ }).click();
  await expect(page.getByRole('heading', { name: /^9\. What AUC/ })).toBeVisible();
  await page.goBack();
  await expect(tile(page, 'Slope')).toContainText('0.847');
});

test('many classes are checked on the top label', async ({ page }) => {
  await openCalibration(page, await sample('digits'));
  await expect(page.locator('.lead')).toContainText('underconfident');
  await expect(page.getByText('predicted class is 81.0%, and it is right in 88.3% of cases')).toBeVisible();
});

test('certain predictions are counted out of the fits', async ({ page }) => {
  const content = 'y_true,y_score\n0,0\n1,0\n1,1\n0,0.2\n1,0.4\n0,0.6\n1,0.8\n';
  await openCalibration(page, { name: 'certain.csv', content });
  await expect(page.getByText(/leave out 3 cases .* the model got 1 wrong/)).toBeVisible();
});

test('raw scores say what would be needed', async ({ page }) => {
  await openCalibration(page, { name: 'marker.csv', content: 'y_true,y_score\n0,12\n1,80\n1,35\n0,41\n' });
  await expect(page.locator('.needs')).toContainText('Add a column of probabilities');
});
