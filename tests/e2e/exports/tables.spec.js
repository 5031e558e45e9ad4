import { card, evaluate, expect, sample, test } from '../support/index.js';
import { clipboard, copy, fromCard, readSvg, vectorTags } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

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
