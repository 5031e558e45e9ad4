import { card, evaluate, expect, openTab, sample, test, tile } from '../support/index.js';
import { expectAccessibleEverywhere } from '../support/looks.js';
import { thresholdField } from '../support/overview.js';

/** Each of `patients` has `copies` equal rows, with two models. */
function visits(patients, copies) {
  const rows = Array.from({ length: patients }, (_, patient) => {
    const score = (step) => (((patient * step) % 100_003) / 100_003 + 0.4 * (patient % 2)) / 1.4;
    return `p${patient},${patient % 2},${score(37_139)},${score(11_587)}\n`.repeat(copies);
  });
  return { name: 'visits.csv', content: `patient,y_true,old_prob,new_prob\n${rows.join('')}` };
}

async function widthOf(figure) {
  await expect(figure).toContainText('95% CI');
  const [, low, high] = (await figure.textContent()).match(/CI ([\d.]+)–([\d.]+)/);
  return high - low;
}

test('intervals arrive by themselves, and none outlives its threshold', async ({ page }) => {
  await page.clock.install();
  await evaluate(page, await sample('screening'));
  await expect(tile(page, 'F1')).toContainText(/0\.140\s*95% CI 0\.000–0\.29\d/);
  await expect(tile(page, 'Average precision')).toContainText('95% CI 0.191–0.452');
  await expect(page.getByText('bands are 95% intervals')).toBeVisible();

  // With the clock stopped no new bootstrap starts.
  await page.clock.pauseAt(Date.now() + 600_000);
  await thresholdField(page).fill('0');
  await expect(tile(page, 'F1')).toContainText('0.131');
  await expect(tile(page, 'F1')).not.toContainText('95% CI');
  await expect(tile(page, 'Average precision')).toContainText('95% CI 0.191–0.452');
  await page.clock.resume();
  await expect(tile(page, 'F1')).toContainText(/95% CI 0\.0\d\d–0\.1\d\d/);

  await page.getByLabel('Positive class').selectOption('usual');
  await expect(tile(page, 'Average precision')).toContainText(/95% CI 0\.9\d\d–0\.9\d\d/);
});

test('a perfect model gets a reason, not an interval of no width', async ({ page }) => {
  await evaluate(page, { name: 'perfect.csv', content: `y_true,y_score\n${'1,0.9\n0,0.2\n'.repeat(20)}` });
  await expect(tile(page, 'F1')).toContainText('No interval');
  await tile(page, 'F1').click();
  await expect(page.getByRole('region', { name: 'F1 explained' })).toContainText(`can't be estimated`);
});

test('naming the clusters widens the intervals and changes the tests', async ({ page }) => {
  await evaluate(page, visits(60, 9));
  const asIndependent = await widthOf(tile(page, 'Accuracy'));
  await page.getByLabel('Rows are').selectOption('clustered by patient');
  await expect(page.getByText('2,000 resamples of 60 clusters')).toBeVisible();
  expect(await widthOf(tile(page, 'Accuracy'))).toBeGreaterThan(2.5 * asIndependent);

  await page.getByRole('button', { name: 'Resamples and seed' }).click();
  await page.getByRole('textbox', { name: 'Resamples' }).fill('500');
  await expect(page.getByText('500 resamples of 60 clusters')).toBeVisible();
  await expectAccessibleEverywhere(page);

  await openTab(page, 'Compare');
  await expect(card(page, 'Head to head').getByText('cluster-robust t')).toHaveCount(2);
});

test('a long bootstrap waits for its button, lets the threshold move, and can be cancelled', async ({
  page,
}) => {
  await evaluate(page, visits(20_000, 1));
  await page.getByRole('button', { name: 'Resamples and seed' }).click();
  await page.getByRole('textbox', { name: 'Resamples' }).fill('50000');
  const start = page.getByRole('button', { name: 'Resample for the missing intervals' });
  await start.click();
  await thresholdField(page).fill('0');
  await expect(tile(page, 'Recall')).toContainText('100.0%');
  await expect(page.getByRole('progressbar', { name: 'Resampling' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel resampling' }).click();
  await expect(start).toBeVisible();
  await expect(tile(page, 'Average precision')).not.toContainText('95% CI');
});
