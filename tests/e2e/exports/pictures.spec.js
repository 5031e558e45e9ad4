import { card, downloaded, evaluate, expect, openTab, sample, test } from '../support/index.js';
import { choose } from '../support/overview.js';
import { fromCard, readPng, readSvg, vectorTags } from './support.js';

const white = [255, 255, 255, 255];

test('a chart is exported in the light theme, as PNG, SVG and CSV', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await evaluate(page, await sample('breast-cancer'));

  const png = await fromCard(page, 'ROC curve', 'Download PNG');
  const { width, colours } = await readPng(page, png.content, [
    [0.01, 0.99],
    [0.85, 0.6],
  ]);
  expect(png.name).toBe('roc-curve.png');
  expect(width).toBeGreaterThan(2000);
  expect(colours[0]).toEqual(white);
  expect(colours[1], 'the area under the curve is shaded').not.toEqual(white);

  const { texts } = await readSvg(page, (await fromCard(page, 'ROC curve', 'Download SVG')).content);
  expect(texts).toEqual(
    expect.arrayContaining(['False positive rate', '0.2', expect.stringContaining('AUC 0.998')]),
  );

  const csv = String((await fromCard(page, 'ROC curve', 'Download CSV')).content);
  expect(csv).toContain(`\r\n0.172248,${2 / 71},1,43,2\r\n`);
});

test('every chart of every tab gives a sound vector file', async ({ page }) => {
  await evaluate(page, await sample('seven-classifiers'));
  await choose(page, 'Model', 'logistic');
  for (const tab of ['Overview', 'Threshold', 'Compare', 'Calibration', 'Groups']) {
    await openTab(page, tab);
    await expect(page.locator('.chart canvas').first()).toBeVisible();
    const entries = await page.locator('[data-export=svg]').all();
    expect(entries.length, tab).toBeGreaterThan(0);
    for (const entry of entries) {
      const { name, content } = await downloaded(page, () => entry.dispatchEvent('click'));
      const { tags, texts } = await readSvg(page, content);
      expect(vectorTags, name).toEqual(expect.arrayContaining(tags));
      expect(texts.length, name).toBeGreaterThan(5);
      expect(String(content), name).not.toMatch(/NaN|Infinity|rgba/);
      // Chromium drops downloads that come more than ten to the second.
      await page.waitForTimeout(120);
    }
  }
});

test('a matrix is exported as it is shown', async ({ page }) => {
  await evaluate(page, await sample('breast-cancer'));
  const csv = await fromCard(page, 'Confusion matrix', 'Download CSV');
  expect(String(csv.content)).toBe(
    'Actual \\ predicted,malignant,benign\r\nmalignant,39,4\r\nbenign,1,70\r\n',
  );
  await card(page, 'Confusion matrix').getByText('% of row').click();
  const { texts } = await readSvg(page, (await fromCard(page, 'Confusion matrix', 'Download SVG')).content);
  expect(texts).toEqual(expect.arrayContaining(['90.7%', '9.3%', '1.4%', '98.6%', 'Actual', 'Predicted']));
});

test('the matrices of the labels on show are exported as one picture', async ({ page }) => {
  const labels = [...'abcdefghijklm'].map((letter) => `${letter}<${letter}`);
  const header = labels.map((label) => `true_${label},pred_${label}`).join();
  const pairs = ['1,1', '1,1', '1,1', '1,0', '0,1', '0,1'];
  const rows = pairs.map((_, row) => labels.map((_, label) => pairs[(row + label) % pairs.length]).join());
  await evaluate(page, { name: 'tags.csv', content: [header, ...rows].join('\n') });
  const title = 'Confusion matrix of each label';
  const shownTexts = async () => {
    const { texts } = await readSvg(page, (await fromCard(page, title, 'Download SVG')).content);
    return texts.filter((text) => /[<\d]/.test(text));
  };
  const withCounts = (label) => ['3', '1', '2', '0', label];
  expect(await shownTexts()).toEqual(labels.slice(0, 12).flatMap(withCounts));

  const png = await fromCard(page, title, 'Download PNG');
  const { colours } = await readPng(page, png.content, [[0.82, 0.8]]);
  expect(colours[0][0], 'the last label’s true positives are dark').toBeLessThan(100);

  await card(page, title).getByRole('button', { name: /Next/ }).click();
  expect(await shownTexts()).toEqual(withCounts('m<m'));
});

test('each matrix of a comparison is exported', async ({ page }) => {
  await evaluate(page, await sample('seven-classifiers'));
  await openTab(page, 'Compare');
  const title = 'Matrix of logistic';
  const { texts } = await readSvg(page, (await fromCard(page, title, 'Download SVG')).content);
  await expect(card(page, title).locator('[data-outcome] .matrix-value')).toHaveText(texts.slice(0, 4));
  const png = await fromCard(page, title, 'Download PNG');
  expect(png.name).toBe('matrix-of-logistic.png');
  expect((await readPng(page, png.content, [])).width).toBeGreaterThan(1000);
});
