import { card, drop, evaluate, expect, expectState, openTab, sample, test, tile } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';
import { thresholdField } from '../support/overview.js';

const tuned = (page, figure) =>
  card(page, 'Choose a threshold').getByRole('row', { name: figure }).getByRole('cell');

async function openThreshold(page, file) {
  await evaluate(page, file ?? (await sample('breast-cancer')));
  await openTab(page, 'Threshold');
}

test('a goal sets the one threshold, and new data is expected to do worse', async ({ page }) => {
  await openThreshold(page);
  await expect(page.locator('.lead')).toHaveText(
    'At a threshold of 0.5 the model finds 39 of 43 malignant cases and raises 1 false alarm in 71.',
  );
  await expect(card(page, 'Choose a threshold')).toContainText('For the best F1: 0.172248');
  await expect(thresholdField(page)).toHaveValue('0.5');

  await page.getByLabel('Goal').selectOption('Recall at least…');
  await page.getByLabel('Percent').fill('100');
  await expect(thresholdField(page)).toHaveValue('0.172248');
  await expect(tuned(page, 'Recall')).toHaveText(['100.0%', /^9[5-7]\.\d%$/]);
  await expect(card(page, 'Choose a threshold')).toContainText('1,000 resamples');
  await expectAccessibleEverywhere(page);

  await openTab(page, 'Overview');
  await expect(page.locator('.lead')).toContainText(
    'Finds 43 of 43 malignant cases and raises 2 false alarms',
  );
});

test('a prevalence changes predictive values, and a threshold for costs follows it', async ({ page }) => {
  await openThreshold(page);
  await expect(tile(page, 'Precision (PPV)')).toContainText('97.5%');
  await page.getByLabel('Prevalence in %').fill('1');
  await expect(tile(page, 'Precision (PPV)')).toContainText('39.4%');
  await expect(tile(page, 'Recall')).toContainText('90.7%');
  await expect(card(page, 'Precision and recall at 1.0% prevalence')).toContainText(
    'Average precision 0.924',
  );

  await page.getByLabel('Goal').selectOption('Lowest cost');
  await expect(page.locator('.lead')).toContainText('no false alarm');
  await page.getByRole('button', { name: 'Use the file’s 37.7%' }).click();
  await expect(thresholdField(page)).toHaveValue('0.172248');

  await page.getByRole('button', { name: 'Reset' }).click();
  await page.getByLabel('Prevalence in %').fill('1');
  await page.getByLabel('Positive class').selectOption('benign');
  await expect(tile(page, 'Precision (PPV)')).toContainText('94.6%');
});

test('the table of operating points and the charts move the threshold', async ({ page }) => {
  await openThreshold(page);
  const table = card(page, 'Operating points');
  await table.getByRole('button', { name: '0.45', exact: true }).click();
  await expect(table.locator('tr[aria-current]').getByRole('cell')).toContainText([
    '40',
    '1',
    '3',
    '70',
    '93.0%',
  ]);

  const canvas = card(page, 'Metrics against the threshold').locator('canvas');
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.8 * width, y: height / 2 } });
  await expect(thresholdField(page)).toHaveValue(/^0\.(7[5-9]|8)/);
});

test('a goal out of reach says so and moves nothing', async ({ page }) => {
  await openThreshold(page, { name: 'few.csv', content: 'y_true,y_score\n0,0.9\n1,0.8\n1,0.6\n0,0.2\n' });
  await page.getByLabel('Goal').selectOption('Precision at least…');
  await expect(card(page, 'Choose a threshold')).toContainText('a precision of 90%. The most is 66.6%.');
  await expect(thresholdField(page)).toHaveValue('0.5');
});

test('data without a threshold says what it needs', async ({ page }) => {
  await openThreshold(page, { name: 'labels.csv', content: 'y_true,y_pred\n0,1\n1,1\n1,1\n0,0\n' });
  await expect(page.locator('.needs')).toContainText('Add a column');
  await page.getByLabel('Prevalence in %').fill('20');
  await expect(tile(page, 'Precision (PPV)')).toContainText('33.3%');

  await drop(page, await sample('digits'));
  await expect(page.getByText('digits.csv').first()).toBeVisible();
  await expectState(page, 'ready');
  await openTab(page, 'Threshold');
  await expect(page.locator('.needs')).toContainText('Choose the positive one');
  await page.getByLabel('Positive class').selectOption({ label: '8' });
  await expect(card(page, /^Gains/)).toBeVisible();
});
