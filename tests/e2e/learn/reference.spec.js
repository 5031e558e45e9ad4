import { expect, expectAccessible, openPage, test } from '../support/index.js';
import { looks } from '../support/looks.js';
import { press, slugs } from './support.js';

test('the questions end in a recommendation that follows the answers', async ({ page }) => {
  await openPage(page, '#/learn/which-metric');
  const advice = page.getByRole('region', { name: 'Recommendation' });
  const title = advice.getByRole('heading', { level: 2 });
  await page.getByLabel('As a yes or no').check();
  await page.getByLabel('Rare').check();
  await expect(title).toHaveCount(0);
  for (const [answer, expected] of [
    ['A miss', 'Recall, with precision beside it'],
    ['A false alarm', 'Precision, with recall beside it'],
    ['I can put a price', 'Expected cost'],
    ['They cost about the same', 'F1'],
    ['About as common', 'Accuracy'],
    ['To rank cases', 'ROC AUC'],
    ['As a probability', 'Brier score, with a calibration curve'],
    ['To pick one of many', 'Accuracy, with the confusion matrix'],
    ['Rare', 'Macro F1'],
    ['To rank cases', 'Average precision'],
  ]) {
    await page.getByLabel(answer).check();
    await expect(title).toHaveText(expected);
    await expect(advice.getByRole('listitem').filter({ hasText: /^\./ })).toHaveCount(0);
    await expect(advice).not.toContainText('Lesson 0');
  }
  await advice.getByRole('link', { name: 'Lesson 8: ROC or PR' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('ROC or PR');
});

test('the glossary finds a term by any name, and every term has a lesson', async ({ page }) => {
  await openPage(page, '#/learn/glossary');
  await expect(page.locator('.term').nth(45)).toBeAttached();
  const links = await page
    .locator('.term a')
    .evaluateAll((all) => all.map((link) => link.hash.split('/')[2]));
  expect(slugs).toEqual(expect.arrayContaining([...new Set(links)]));
  const find = page.getByLabel('Find a term');
  for (const [sought, name] of [
    ['Sensitivity', 'Recall'],
    ['cutoff', 'Threshold'],
    ['false positive', 'False positive'],
    ['LR-', 'Negative likelihood ratio'],
    ['matthews_corrcoef', 'MCC'],
  ]) {
    await find.fill(sought);
    await expect(page.locator('.term strong').first()).toHaveText(name);
  }
  await expect(page.locator('.term code')).toHaveText('matthews_corrcoef(y_true, y_pred)');
  await find.fill('zebra');
  await expect(page.getByText('No term matches')).toBeVisible();
});

test('practice marks answers, and names the usual mistakes', async ({ page }) => {
  await openPage(page, '#/learn/practice?sheet=7&v=1');
  // The second exercise lists its negative class first.
  const exercise = page.locator('.exercise').nth(1);
  await expect(exercise).toContainText('The positive class is flu');
  const [tn, fp, fn, tp] = (await exercise.locator('.matrix-value').allTextContents()).map(Number);
  expect(tn + fp + fn + tp).toBe(150);
  const precision = exercise.getByLabel('Precision');
  for (const [typed, mark] of [
    [`${tp}/${tp + fp}`, /^Right/],
    [(tp / (tp + fp)).toFixed(2), /^Right/],
    [`${Math.round((100 * tp) / (tp + fp))} %`, /^Right/],
    [`${tp}/${tp + fn}`, /That is the recall\. You divided by a row’s total/],
    [`${tn}/${tn + fn}`, /with “no flu” as the positive class/],
    ['0.001', /Precision is true positives \/ predicted positives/],
    ['most', /Write a decimal/],
  ]) {
    await precision.fill(typed);
    await precision.press('Enter');
    await expect(precision).toHaveAccessibleDescription(mark);
  }
  await exercise.getByText('Worked answers').click();
  await expect(exercise.locator('math').nth(4)).toHaveText(`=${tp}${tp}+${fp}`);
});

test('a sheet comes back from its link, and prints with its answers apart', async ({ page }) => {
  await openPage(page, '#/learn/practice');
  await press(page, 'Draw another sheet');
  await expect(page).toHaveURL(/sheet=\d+&v=1$/);
  const counts = await page.locator('.matrix-value').allTextContents();
  await page.reload();
  await expect(page.locator('.matrix-value')).toHaveText(counts);
  const key = page.locator('.practice-key');
  await expect(key).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(key).toBeVisible();
  await expect(key).toHaveCSS('break-before', 'page');
  await expect(page.locator('main').getByRole('button')).toHaveCount(0);
});

for (const [name, look] of Object.entries(looks)) {
  test.describe(name, () => {
    test.use(look);
    for (const path of [
      'matrix',
      'which-metric?use=decision&rarity=rare&cost=miss&v=1',
      'glossary?find=roc&v=1',
      'practice',
    ]) {
      test(`${path} is accessible`, async ({ page }) => {
        await openPage(page, `#/learn/${path}`);
        await page.locator('.page-bar').waitFor();
        await expectAccessible(page);
      });
    }
  });
}
