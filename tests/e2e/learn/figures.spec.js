import { card, expect, test } from '../support/index.js';
import { expectCells, expectMeters, goToStep, openLesson, press, slide, slider, words } from './support.js';

test.use({ reducedMotion: 'reduce' });

test('the animals sort into the four outcomes', async ({ page }) => {
  await openLesson(page, 'four-outcomes');
  await slide(page, 'Photos shown', 100);
  await expectCells(page, { tp: 31, fp: 19, fn: 30, tn: 20 });
  await goToStep(page, 4);
  await press(page, 'cat');
  await expectCells(page, { tp: 20, fp: 30, fn: 19, tn: 31 });
});

test('accuracy hides a poor recall', async ({ page }) => {
  await openLesson(page, 'accuracy', 2);
  await expectCells(page, { tp: 10, fp: 5, fn: 15, tn: 370 });
  await expect(words(page)).toContainText('0.9375');
  await goToStep(page, 4);
  await expectMeters(page, { Accuracy: '95.0%', Precision: '66.7%', Recall: '40.0%', F1: '0.500' });
});

test('precision and recall can each be perfect alone', async ({ page }) => {
  await openLesson(page, 'precision-recall', 3);
  await expectMeters(page, { Precision: '62.0%', Recall: '50.8%' });
  await expect(words(page)).toContainText('with 90 and 31 dogs');
  await press(page, 'Careful');
  await expectCells(page, { tp: 41, fp: 0, fn: 49, tn: 10 });
  await expectMeters(page, { Precision: '100.0%' });
  await press(page, 'Thorough');
  await expectCells(page, { tp: 31, fp: 19, fn: 0, tn: 50 });
  await expectMeters(page, { Recall: '100.0%' });
});

test('F1 follows the weaker figure and ignores true negatives', async ({ page }) => {
  await openLesson(page, 'f1', 2);
  await slide(page, 'Recall', 1);
  await expectMeters(page, { 'Plain average': '0.550', F1: '0.182' });
  await goToStep(page, 4);
  await slide(page, 'Cats rightly called cat', 300);
  await expectMeters(page, { F1: '0.559', Accuracy: '87.1%' });
});

test('the threshold moves biopsies between cells', async ({ page }) => {
  await openLesson(page, 'threshold', 3);
  await expectCells(page, { tp: 39, fp: 1, fn: 4, tn: 70 });
  await expect(words(page)).toContainText('all 43 are found, with 2 false alarms');
  await press(page, 'a threshold of 0.1722');
  await expectCells(page, { tp: 43, fp: 2, fn: 0, tn: 69 });

  await goToStep(page, 4);
  await expect(words(page)).toContainText(/recall is 0\.907.*recall of 0\.986/);
  await press(page, 'The other one');
  await expectCells(page, { tp: 70, fp: 4, fn: 1, tn: 39 });

  await page.locator('.score-dots').click();
  await page.mouse.down();
  await page.mouse.move(0, 300);
  await expect(slider(page, 'Threshold')).toHaveValue('0');
});

test('a curve is built with step, play and pause', async ({ page }) => {
  await page.clock.install();
  await openLesson(page, 'pr-curve');
  await page.clock.pauseAt(Date.now() + 600_000);
  const flagged = slider(page, 'Cases flagged');
  await press(page, 'Step forward');
  await expect(page.locator('.ranked-list rect')).toHaveCount(6);
  await press(page, 'Play');
  await page.clock.runFor(1500);
  await press(page, 'Pause');
  await page.clock.runFor(3000);
  await expect(flagged).toHaveValue('8');
  await press(page, 'Play');
  await page.clock.runFor(12_000);
  await expect(flagged).toHaveValue('20');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await expectMeters(page, { Recall: '100.0%', Precision: '40.0%' });
});

test('AUC is 1, a half and 0, and the share of pairs won', async ({ page }) => {
  await openLesson(page, 'roc-auc', 3);
  for (const [separation, auc] of [
    [6, '1.000'],
    [0, '0.500'],
    [-6, '0.000'],
  ]) {
    await slide(page, 'Separation of the classes', separation);
    await expect(card(page, 'ROC curve')).toContainText(`AUC ${auc}`);
  }
  await goToStep(page, 4);
  await slide(page, 'Pairs drawn', 400);
  await expect(words(page)).toContainText('Of 400 pairs');
  const [, auc, share] = (await words(page).textContent()).match(/AUC, (0\.\d+).*share of (0\.\d+)/);
  expect(Math.abs(auc - share)).toBeLessThan(0.04);
});

test('prevalence sinks the PR curve and leaves ROC', async ({ page }) => {
  await openLesson(page, 'roc-or-pr');
  await expect(words(page)).toContainText(/AUC is 0\.92\d and average precision 0\.92/);
  await slide(page, 'Prevalence', 0.01);
  await expect(words(page)).toContainText(/AUC is 0\.92\d and average precision 0\.2/);
});

test('AUC sees neither calibration nor costs', async ({ page }) => {
  await openLesson(page, 'beyond-auc', 2);
  await expectMeters(page, { 'ROC AUC': '0.802', 'Log loss': /^0\.[78]/ });
  await slide(page, 'Stretch', 1);
  await expectMeters(page, { 'ROC AUC': '0.802', 'Log loss': /^0\.5/ });
  await goToStep(page, 4);
  await expect(card(page, 'ROC curves')).toContainText('Model A: AUC 0.821 · Model B: AUC 0.821');
  await expect(words(page)).toContainText('Model B wins');
  await page.getByRole('slider').fill('-1');
  await expect(words(page)).toContainText('Model A wins');
});

test('a commoner class moves the weighted average but not the macro one', async ({ page }) => {
  await openLesson(page, 'many-classes', 3);
  await expectCells(page, { tp: 23, fp: 9, fn: 7, tn: 321 });
  await goToStep(page, 4);
  await expectMeters(page, { 'Macro recall': '87.7%', 'Weighted recall': '88.3%', 'Micro recall': '88.3%' });
  await slide(page, 'Make that class more common', 20);
  await expectMeters(page, { 'Macro recall': '87.7%', 'Weighted recall': '78.3%', 'Micro recall': '78.3%' });
});

test('dummies have scores of their own, and the winner depends on the goal', async ({ page }) => {
  await openLesson(page, 'choosing-a-model', 2);
  await expectMeters(page, { Precision: '50.0%', Recall: '100.0%', F1: '0.667' });
  await slide(page, 'Share flagged blindly', 0);
  await expectMeters(page, { Precision: 'undefined' });
  await goToStep(page, 3);
  await expect(words(page)).toContainText('“k-NN”, with 75.1%');
  await expect(page.locator('.bars')).toContainText('Dummy');
  await expect(page.locator('.bars')).not.toContainText('_');
  await press(page, 'Recall');
  await expect(words(page)).toContainText('“Linear SVC”, with 69.2%');
});

test('larger test sets scatter less, and tuning flatters', async ({ page }) => {
  const numbers = async (pattern) => (await words(page).textContent()).match(pattern).slice(1).map(Number);
  await openLesson(page, 'luck', 2);
  const [low, high] = await numbers(/span ([\d.]+)–([\d.]+)%/);
  await slide(page, 'Cases in each test set', 800);
  await expect(words(page)).toContainText('has 800 cases');
  const [closerLow, closerHigh] = await numbers(/span ([\d.]+)–([\d.]+)%/);
  expect(closerHigh - closerLow).toBeLessThan((high - low) / 2);
  await goToStep(page, 4);
  const [promised, given] = await numbers(/promise (0\.\d+), and new data gives (0\.\d+)/);
  expect(promised).toBeGreaterThan(given + 0.02);
});
