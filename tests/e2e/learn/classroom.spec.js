import { readFileSync } from 'node:fs';
import {
  card,
  downloaded,
  evaluate,
  expect,
  expectState,
  openPage,
  sample,
  test,
  tile,
} from '../support/index.js';
import {
  expectCells,
  expectMeters,
  follow,
  goToStep,
  openLesson,
  press,
  slide,
  slider,
  words,
} from './support.js';

const oldLinks = JSON.parse(readFileSync(new URL('../../data/links-format-1.json', import.meta.url), 'utf8'));

test('links of format 1 still restore their pages', async ({ page }) => {
  for (const { hash, sliders, shows } of oldLinks) {
    await openPage(page, hash);
    for (const text of shows) await expect(page.locator('main')).toContainText(text);
    for (const [name, value] of Object.entries(sliders)) await expect(slider(page, name)).toHaveValue(value);
  }
});

test('the address follows the sliders, and gives the same page back', async ({ page }) => {
  await openLesson(page, 'luck', 3);
  await slide(page, 'Cases in each test set', 120);
  await press(page, 'Draw again');
  await expect(page).toHaveURL(/#\/learn\/luck\?step=3&draws=12&size=120&seed=2&v=1$/);
  const before = await page.locator('main').textContent();
  await page.reload();
  await expect(page.locator('main')).toHaveText(before);
});

test('a damaged, newer or unknown link gets a message and a page that works', async ({ page }) => {
  await openPage(page, '#/learn/threshold?step=3&threshold=0.1');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(slider(page, 'Threshold')).toHaveValue('0.5');
  await follow(page, '#/learn/playground?size=100&v=2');
  await expect(page.getByRole('alert')).toContainText('newer');
  await follow(page, '#/learn/nothing');
  await expect(page.getByRole('alert')).toContainText('no page');
});

test('presenter mode has large type, and keys turn the steps and lessons', async ({ page }) => {
  await openLesson(page, 'f1', 4);
  const typeSize = () =>
    words(page).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await press(page, 'Present');
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect(await typeSize()).toBeGreaterThan(28);
  await expect(page.locator('.masthead')).toBeHidden();

  const title = page.getByRole('heading', { level: 1 });
  await slider(page, 'Cats rightly called cat').press('ArrowRight');
  await expect(slider(page, 'Cats rightly called cat')).toHaveValue('21');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('heading', { name: 'Check yourself' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(title).toHaveText('5. The threshold');
  await page.keyboard.press('ArrowLeft');
  await expect(title).toHaveText('4. F1');
  await page.keyboard.press('Escape');
  await expect(page.locator('.masthead')).toBeVisible();
});

test('cases glide between cells, unless motion is reduced', async ({ page }) => {
  const glide = () =>
    page
      .locator('.token')
      .first()
      .evaluate((token) => getComputedStyle(token).transitionDuration);
  await openLesson(page, 'four-outcomes', 2);
  expect(Number.parseFloat(await glide())).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await glide()).toBe('0s');
});

test('the printout holds every step, its figure and the answers', async ({ page }) => {
  await openLesson(page, 'pr-curve');
  await page.evaluate(() => {
    window.print = () =>
      document.body.setAttribute('data-printed', document.querySelectorAll('.handout canvas').length);
  });
  await press(page, 'Print');
  await expect(page.locator('body')).toHaveAttribute('data-printed', '4');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: /^Step \d/ })).toHaveCount(4);
  await expect(page.locator('.handout-answers')).toContainText('Check yourself: Far better than guessing');
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.locator('.handout')).toHaveCount(0);
});

test('a lesson runs on the loaded file, and nothing of it reaches the link', async ({ page }) => {
  const content = 'actual,score\n1,812.5\n1,640\n0,655.25\n1,402\n0,310\n0,120\n0,95\n';
  await evaluate(page, { name: 'markers.csv', content });
  await follow(page, '#/learn/threshold');
  await goToStep(page, 3);
  await page.getByLabel('Use my file, markers.csv').check();
  await slide(page, 'Threshold', 700);
  await expectCells(page, { tp: 1, fp: 0, fn: 2, tn: 4 });
  await press(page, 'a threshold of 402');
  await expectCells(page, { tp: 3, fp: 1, fn: 0, tn: 3 });
  await press(page, 'Copy link');
  await expect(page).toHaveURL(/\?step=3&threshold=0\.5&swapped=0&v=1$/);

  await follow(page, '#/learn/roc-auc');
  await slide(page, 'Cases flagged', 20);
  await expect(page.locator('.ranked-list rect')).toHaveCount(7);
  await goToStep(page, 4);
  await expect(words(page)).toContainText('AUC, 0.833');

  await follow(page, '#/learn/many-classes');
  await expect(page.locator('.lesson-foot')).toContainText('if it has 3 to 15 classes');
});

for (const [slug, name] of [
  ['many-classes', 'digits'],
  ['choosing-a-model', 'seven-classifiers'],
  ['pr-curve', 'screening'],
]) {
  test(`${slug} runs on ${name}.csv from the evaluator`, async ({ page }) => {
    await evaluate(page, await sample(name));
    await follow(page, `#/learn/${slug}`);
    await page.getByLabel('Use my file').check();
    for (const step of [1, 2, 3, 4]) {
      await goToStep(page, step);
      await expect(page.locator('.scene-figure .beside')).toBeVisible();
    }
  });
}

test('the playground follows one threshold, and its data opens in the evaluator', async ({ page }) => {
  await openPage(page, '#/learn/playground');
  await slide(page, 'Threshold', 0);
  await expectCells(page, { tp: 80, fp: 120, fn: 0, tn: 0 });
  await expectMeters(page, { Recall: '100.0%', Precision: '40.0%' });

  const auc = () => card(page, 'ROC curve').locator('.card-hint').textContent();
  const first = await auc();
  await press(page, 'Draw again');
  await expect.poll(auc).not.toBe(first);

  await slide(page, 'Threshold', 0.3);
  const { name, content } = await downloaded(page, () => press(page, 'Download the data'));
  const rows = String(content)
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(',').map(Number));
  const count = (truth, flagged) =>
    rows.filter(([label, score]) => label === truth && score >= 0.3 === flagged).length;
  expect(name).toBe('playground.csv');
  await expectCells(page, {
    tp: count(1, true),
    fp: count(0, true),
    fn: count(1, false),
    tn: count(0, false),
  });

  const shown = (await auc()).replace('AUC ', '');
  await press(page, 'Open in the evaluator');
  await expectState(page, 'ready');
  await expect(tile(page, 'ROC AUC')).toContainText(shown);
});
