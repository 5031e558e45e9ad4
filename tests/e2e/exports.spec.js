import { spawnSync } from 'node:child_process';
import {
  card,
  downloaded,
  evaluate,
  expect,
  expectAccessible,
  openTab,
  phone,
  sample,
  test,
} from './support/index.js';

async function choose(scope, menu, entry) {
  await scope.getByRole('button', { name: menu }).first().click();
  await scope.getByRole('button', { name: entry }).click();
}

const fromCard = (page, title, entry) =>
  downloaded(page, () => choose(card(page, title), /^Options for/, entry));
const fromExport = (page, entry) => downloaded(page, () => choose(page.getByRole('banner'), 'Export', entry));

/** What a strict XML parser finds in an SVG file. */
const readSvg = (page, content) =>
  page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
    const all = (selector) => [...svg.querySelectorAll(selector)];
    return {
      tags: [...new Set(all('*').map(({ tagName }) => tagName))],
      texts: all('text').map(({ textContent }) => textContent),
    };
  }, String(content));

/** A PNG file's width, and the colours at some places, each given as shares of its width and height. */
const readPng = (page, content, places) =>
  page.evaluate(
    async ([base64, shares]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const colours = shares.map(([x, y]) => [
        ...context.getImageData(x * image.width, y * image.height, 1, 1).data,
      ]);
      return { width: image.width, colours };
    },
    [content.toString('base64'), places],
  );

const clipboard = (page, type = 'text/plain') =>
  page.evaluate(async (wanted) => (await (await navigator.clipboard.read())[0].getType(wanted)).text(), type);

async function copy(page, scope, menu, entry, type) {
  await page.evaluate(() => navigator.clipboard.writeText('nothing'));
  await choose(scope, menu, entry);
  // A read that the page's write overtakes is refused.
  await expect.poll(() => clipboard(page).catch(() => 'nothing')).not.toBe('nothing');
  return clipboard(page, type);
}

const vectorTags = ['svg', 'title', 'desc', 'rect', 'defs', 'clipPath', 'path', 'g', 'text'];
const white = [255, 255, 255, 255];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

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
  await page.getByLabel('Model', { exact: true }).selectOption({ label: 'logistic' });
  for (const tab of ['Overview', 'Threshold', 'Compare', 'Calibration', 'Groups']) {
    await openTab(page, tab);
    await expect(page.locator('.chart canvas').first()).toBeVisible();
    for (const entry of await page.locator('[data-export=svg]').all()) {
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

test('tables are copied for Word, Markdown, LaTeX and scikit-learn', async ({ page }) => {
  await evaluate(page, await sample('breast-cancer'));
  const copied = (entry, type) => copy(page, card(page, 'Per-class report'), /^Options for/, entry, type);
  expect(await copied('Copy as Markdown')).toMatch(/\| malignant +\| +97\.5% \(87\.1–99\.6%\) \|/);
  expect(await copied('Copy as LaTeX')).toContain('malignant & 97.5\\% (87.1--99.6\\%) &');
  expect(await copied('Copy for Word or Excel', 'text/html')).toMatch(
    /<table.*<th.*>Precision<\/th>.*>malignant<\/td>/s,
  );
  expect(await clipboard(page)).toContain('malignant\t97.5% (87.1–99.6%)\t');
  expect(await copy(page, page.getByRole('banner'), 'Export', /scikit-learn/)).toContain(
    '   malignant       0.97      0.91      0.94        43',
  );
});

test('labels stay text in every export', async ({ page }) => {
  const [formula, markup] = ['=1+1', '</text><script>x'];
  const rows = [formula, markup, 'é\u001bx'].map((label) => `${label},${label}\n${label},${formula}\n`);
  await evaluate(page, { name: 'labels.csv', content: `y_true,y_pred\n${rows.join('')}` });

  const { tags, texts } = await readSvg(
    page,
    (await fromCard(page, 'Confusion matrix', 'Download SVG')).content,
  );
  expect(vectorTags).toEqual(expect.arrayContaining(tags));
  expect(texts).toEqual(expect.arrayContaining([formula, markup, 'é\\u001bx']));

  const csv = String((await fromCard(page, 'Confusion matrix', 'Download CSV')).content);
  expect(csv).toMatch(/^\ufeffActual.*\n'=1\+1,/s);
  const html = await copy(
    page,
    card(page, 'Confusion matrix'),
    /^Options for/,
    'Copy for Word or Excel',
    'text/html',
  );
  expect(html).toContain(">'=1+1<");
  expect(html).toContain('&lt;script&gt;');
  expect(await clipboard(page)).not.toMatch(/(^|\t)=/m);
});

test('the JSON report is the command’s, and then follows the choices made in the tabs', async ({ page }) => {
  await evaluate(page, await sample('screening'));
  const untouched = await downloaded(page, () => page.locator('[data-export="json"]').dispatchEvent('click'));
  const command = spawnSync(process.execPath, [
    'dist/node/cli.js',
    'report',
    'web/samples/screening.csv',
    '--json',
  ]);
  expect(untouched.name).toBe('screening-report.json');
  expect(JSON.parse(untouched.content)).toEqual(JSON.parse(command.stdout));

  await page.getByRole('button', { name: 'Best F1' }).click();
  await openTab(page, 'Groups');
  await page.getByLabel('Split by').selectOption({ label: 'fold' });
  await openTab(page, 'Threshold');
  await page.getByLabel('Prevalence in %').fill('2');
  await page.keyboard.press('Enter');
  const { options, models } = JSON.parse((await fromExport(page, 'JSON with bootstrap')).content);
  const [{ score, thresholds, groups, metrics }] = models;
  expect(score.threshold).toBe(thresholds.best_f1.threshold);
  expect(options.conditions.prevalence).toBe(0.02);
  expect(groups.groups).toHaveLength(5);
  expect(metrics.f1.ci_method).toBe('bootstrap');
});

test('the HTML report stands alone, and prints', async ({ page, context }) => {
  await evaluate(page, await sample('breast-cancer'));
  const { content } = await fromExport(page, /read or print/);
  expect(String((await fromExport(page, 'Report as Markdown')).content)).toContain(
    '# Evaluation of breast-cancer.csv',
  );

  const report = await context.newPage();
  await report.setContent(String(content));
  await expect(report.getByText('breast-cancer.csv (2.')).toBeVisible();
  await expect(report.getByRole('row', { name: /^F1 0\.940 0\.\d+–0\.\d+/ })).toBeVisible();
  await expect(report.getByRole('img', { name: 'ROC curve' })).toBeVisible();
  await expect(report.getByText(/percentile bootstrap .*2,000 resamples/)).toBeVisible();
  await expectAccessible(report);
  await report.setViewportSize(phone);
  await expectAccessible(report);
  const pages = String(await report.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(4);
});

test('a long report can be cancelled', async ({ page }) => {
  const rows = Array.from(
    { length: 400_000 },
    (_, row) => `${row % 2},${((row * 7919) % 400_009) / 400_009}\n`,
  );
  await evaluate(page, { name: 'large.csv', content: `y_true,y_score\n${rows.join('')}` });
  await choose(page.getByRole('banner'), 'Export', 'HTML with bootstrap');
  await page.getByRole('banner').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Making the report')).toBeHidden();
  expect((await fromExport(page, /open again/)).name).toBe('large-report.json');
});
