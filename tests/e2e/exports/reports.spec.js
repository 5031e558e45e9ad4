import { spawnSync } from 'node:child_process';
import {
  downloadedJson,
  evaluate,
  expect,
  expectAccessible,
  openTab,
  phone,
  sample,
  test,
} from '../support/index.js';
import { fromExport, useMenu } from './support.js';

test('the JSON report is the command’s, and then follows the choices made in the tabs', async ({ page }) => {
  await evaluate(page, await sample('screening'));
  const untouched = await downloadedJson(page);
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
  await useMenu(page.getByRole('banner'), 'Export', 'HTML with bootstrap');
  await page.getByRole('banner').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Making the report')).toBeHidden();
  expect((await fromExport(page, /open again/)).name).toBe('large-report.json');
});
