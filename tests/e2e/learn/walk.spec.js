import { expect, expectAccessible, openPage, test } from '../support/index.js';
import { looks } from '../support/looks.js';
import { follow, goToStep, openLesson, press, settled, slugs } from './support.js';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

/** Tries every answer: each is explained, and exactly one is right. */
async function tryAnswers(page, afterEach = () => {}) {
  const verdicts = [];
  for (const answer of await page.locator('.question-answers button').all()) {
    await answer.click();
    verdicts.push(await page.locator('.question-verdict').textContent());
    await afterEach();
  }
  for (const verdict of verdicts) expect(verdict).toMatch(/^(Right|Not quite)\. .{15}/);
  expect(verdicts.join()).not.toMatch(/undefined|NaN/);
  return verdicts.filter((verdict) => verdict.startsWith('Right')).length;
}

async function expectFits(page) {
  const spill = () =>
    page.evaluate(() => {
      const { scrollHeight, scrollWidth } = document.documentElement;
      const figure = document.querySelector('.scene-figure');
      const beyondFigure = figure ? figure.scrollHeight - figure.clientHeight - 1 : 0;
      return Math.max(scrollHeight - innerHeight, scrollWidth - innerWidth, beyondFigure);
    });
  // A chart takes its new size a frame after its place has changed.
  await expect.poll(spill, await page.locator('main h2').first().textContent()).toBeLessThanOrEqual(0);
}

test('the index links to the twelve lessons in order', async ({ page }) => {
  await openPage(page, '#/learn');
  const links = await page.locator('.contents li a').evaluateAll((all) => all.map((link) => link.hash));
  expect(links.slice(0, 13)).toEqual([...slugs, 'playground'].map((slug) => `#/learn/${slug}`));
});

for (const slug of slugs) {
  test(`${slug}: every step fits the wall, survives its sliders' ends and answers back`, async ({ page }) => {
    await openPage(page, `#/learn/${slug}`);
    await expect(page.getByRole('slider').first()).toBeVisible();
    await press(page, 'Present');
    const steps = (await page.locator('.lesson-steps button').count()) - 1;
    for (let step = 1; step <= steps; step++) {
      await settled(page);
      await expect(page.locator('.scene-figure :is(svg, canvas, table, .bars)').first()).toBeVisible();
      await expectFits(page);
      if (await page.locator('.question').count())
        expect(await tryAnswers(page, () => expectFits(page))).toBe(1);
      for (const slider of await page.getByRole('slider').all()) {
        for (const key of ['End', 'Home']) {
          await slider.press(key);
          await settled(page);
          await expect(page.getByRole('alert')).toHaveCount(0);
          await expect(page.locator('.scene')).not.toContainText(/NaN|\[object/);
        }
      }
      await press(page, 'Next');
    }
    await settled(page);
    await expect(page.getByRole('heading', { name: 'Check yourself' })).toBeVisible();
    expect(await tryAnswers(page, () => expectFits(page))).toBe(1);
  });
}

test('the matrix of digits is whole on a small projector', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLesson(page, 'many-classes', 3);
  await expect(page.locator('.matrix td').last()).toBeInViewport({ ratio: 1 });
});

/** Between them, these steps show every kind of figure and control. */
const kinds = [
  ['four-outcomes', 1],
  ['precision-recall', 2],
  ['f1', 3],
  ['threshold', 4],
  ['roc-auc', 1],
  ['many-classes', 3],
  ['choosing-a-model', 1],
  ['luck', 5],
];

for (const [name, look] of Object.entries(looks)) {
  test.describe(name, () => {
    test.use(look);
    test('the course is accessible', async ({ page }) => {
      await openPage(page, '#/learn');
      await expectAccessible(page);
      await follow(page, '#/learn/playground');
      await page.locator('.playground').waitFor();
      await expectAccessible(page);
      for (const [slug, step] of kinds) {
        await follow(page, `#/learn/${slug}`);
        await page.getByRole('heading', { name: new RegExp(`^${slugs.indexOf(slug) + 1}\\. `) }).waitFor();
        await goToStep(page, step);
        for (const answer of await page.locator('.question-answers button').all()) await answer.click();
        await expectAccessible(page);
      }
    });
  });
}
