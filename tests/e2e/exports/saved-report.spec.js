import { readFile } from 'node:fs/promises';
import {
  card,
  downloadedJson,
  drop,
  evaluate,
  expect,
  expectAccessible,
  expectState,
  openPage,
  openTab,
  phone,
  sample,
  test,
  tile,
} from '../support/index.js';

const fixture = {
  name: 'format-1.json',
  content: await readFile(new URL('../../data/reports/format-1.json', import.meta.url), 'utf8'),
};

test('a report of format 1 shows every analysis that it holds', async ({ page }) => {
  await evaluate(page, fixture);
  await expect(page.getByRole('heading', { name: 'format-1.csv' })).toBeVisible();
  const cards = {
    Overview: 'ROC curve',
    Threshold: 'Tuned threshold',
    Compare: 'Head to head',
    Calibration: 'Reliability diagram',
    Groups: 'Every group',
  };
  await expect(page.getByRole('tab')).toHaveText(Object.keys(cards));
  for (const [tab, title] of Object.entries(cards)) {
    await openTab(page, tab);
    await expect(card(page, title)).toBeVisible();
  }
  await openTab(page, 'Overview');
  await page.getByLabel('Model', { exact: true }).selectOption({ index: 1 });
  await expect(tile(page, 'ROC AUC')).toContainText(
    JSON.parse(fixture.content).models[1].metrics.roc_auc.value.toFixed(3),
  );
  await expect(page.getByRole('slider')).toHaveCount(0);
  expect(String((await downloadedJson(page)).content)).toBe(fixture.content);

  await expectAccessible(page);
  await page.setViewportSize(phone);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Export' }).click();
  await expectAccessible(page);
});

test('its settings and threshold carry over to a new file', async ({ page }) => {
  await evaluate(page, await sample('breast-cancer'));
  await page.getByRole('button', { name: 'Best F1' }).click();
  await page.getByLabel('Positive class').selectOption({ label: 'benign' });
  await expect(tile(page, 'Precision')).toContainText('100.0%');
  await drop(page, await downloadedJson(page));
  await expect(page.getByText('positive = benign; threshold = 0.172248')).toBeVisible();
  await expect(tile(page, 'Recall')).toContainText('97.2%');

  const buffer = Buffer.from('diagnosis,p_malignant\nmalignant,0.2\nbenign,0.1\nbenign,0.3\nbenign,0.15\n');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Use these settings on a new file' }).click();
  await (await chooser).setFiles({ name: 'new.csv', mimeType: 'text/csv', buffer });
  await expect(
    page.getByText('Finds 2 of 3 benign cases and raises no false alarm in 1.').first(),
  ).toBeVisible();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('an unknown format and a damaged report get a message, and JSON data is evaluated', async ({ page }) => {
  await openPage(page);
  await drop(page, { ...fixture, content: fixture.content.replace('"format": 1', '"format": 2') });
  await expect(page.getByRole('alert')).toContainText('saved report of format 2');
  await drop(page, { ...fixture, content: fixture.content.slice(0, 3000) });
  await expect(page.getByRole('alert')).toContainText('This saved report is damaged');
  await expectState(page, 'error');

  const rows = [1, 0, 1, 0].map((label, row) => ({ y_true: label, y_pred: row ? label : 0, format: 'png' }));
  await drop(page, { name: 'data.json', content: JSON.stringify(rows) });
  await expect(tile(page, 'Accuracy')).toContainText('75.0%');
});
