import { card, evaluate, expect, openTab, sample, test } from '../support/index.js';
import {
  button,
  choose,
  csv,
  expectFigure,
  expectOutcomes,
  thresholdField,
  thresholdSlider,
} from '../support/overview.js';

const biopsies = await sample('breast-cancer');
const pictures = (page) => page.locator('canvas').evaluateAll((all) => all.map((one) => one.toDataURL()));

test('the slider drives the figures, the matrix and every chart', async ({ page }) => {
  await evaluate(page, biopsies);
  const before = await pictures(page);
  await thresholdSlider(page).fill('0.1');
  await expectOutcomes(page, 43, 0, 7, 64);
  await expectFigure(page, 'Precision', '86.0%');
  await expect(thresholdField(page)).toHaveValue('0.1');
  expect((await pictures(page)).map((picture, index) => picture === before[index])).toEqual([
    false,
    false,
    false,
  ]);
});

test('a chart keeps no trace of earlier thresholds', async ({ page }) => {
  await evaluate(page, biopsies);
  const [before] = await pictures(page);
  await thresholdSlider(page).fill('0.1');
  await expectOutcomes(page, 43, 0, 7, 64);
  await thresholdSlider(page).fill('0.5');
  await expectOutcomes(page, 39, 4, 1, 70);
  expect((await pictures(page))[0] === before).toBe(true);
});

test('the slider’s track shows which side is flagged, in every tab', async ({ page }) => {
  await evaluate(page, biopsies);
  const track = () => thresholdSlider(page).evaluate((input) => getComputedStyle(input).backgroundImage);
  const usual = await track();
  await choose(page, 'Positive class', 'benign');
  await expect.poll(track).not.toBe(usual);
  const reversed = await track();
  await openTab(page, 'Threshold');
  await expect.poll(track).toBe(reversed);
});

test('arrow keys take steps, and small ones with Shift', async ({ page }) => {
  await evaluate(page, biopsies);
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowLeft']) await thresholdSlider(page).press(key);
  await expect(thresholdField(page)).toHaveValue('0.519');
  await expect(card(page, 'Confusion matrix')).toContainText('At the threshold 0.519');
});

test('a typed threshold may have a decimal comma, and nonsense changes nothing', async ({ page }) => {
  await evaluate(page, biopsies);
  await thresholdField(page).fill('0,25');
  await expectOutcomes(page, 42, 1, 2, 69);
  await thresholdField(page).fill('half');
  await expect(thresholdField(page)).toHaveAttribute('aria-invalid', 'true');
  await thresholdField(page).blur();
  await expect(thresholdField(page)).toHaveValue('0.25');
});

test('the best threshold is shown with every digit, and Reset goes back', async ({ page }) => {
  await evaluate(page, biopsies);
  for (const preset of ['Best F1', 'Youden']) {
    await button(page, preset).click();
    await expect(thresholdField(page)).toHaveValue('0.172248');
    await expectOutcomes(page, 43, 0, 2, 69);
    await button(page, 'Reset').click();
    await expectOutcomes(page, 39, 4, 1, 70);
  }
});

test('the line in the histogram can be dragged', async ({ page }) => {
  await evaluate(page, biopsies);
  const { x, y, width, height } = await card(page, 'Scores by class').locator('canvas').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 3);
  await page.mouse.down();
  await page.mouse.move(x - 20, y + height / 3, { steps: 5 });
  await page.mouse.up();
  await expect(thresholdField(page)).toHaveValue('0');
  await expectOutcomes(page, 43, 0, 71, 0);
});

test('a click on a curve takes the threshold of the nearest point', async ({ page }) => {
  await evaluate(page, csv('four.csv', 'y_true,y_score', '1,0.9', '0,0.7', '1,0.4', '0,0.2'));
  const canvas = card(page, 'ROC curve').locator('canvas');
  const { width } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.55 * width, y: 15 } });
  await expect(thresholdField(page)).toHaveValue('0.4');
  await expectOutcomes(page, 2, 0, 1, 1);
});

test('each model shows its labels until its own threshold is set', async ({ page }) => {
  await evaluate(page, await sample('seven-classifiers'));
  const matrix = card(page, 'Confusion matrix');
  await expect(card(page, 'Models side by side').locator('tbody tr')).toHaveCount(7);
  await button(card(page, 'Models side by side'), 'forest').click();
  await expectOutcomes(page, 126, 69, 54, 193);
  await expect(matrix).toContainText('From the file’s predicted labels');
  await thresholdSlider(page).fill('0.3');
  await expectOutcomes(page, 167, 28, 114, 133);

  await choose(page, 'Model', 'knn');
  await expectOutcomes(page, 133, 62, 48, 199);
  await choose(page, 'Model', 'forest');
  await expect(matrix).toContainText('At the threshold 0.3');
});
