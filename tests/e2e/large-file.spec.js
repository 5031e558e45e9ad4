import { writeFileSync } from 'node:fs';
import { chromiumLaunchOptions } from '../../scripts/steps/browsers.mjs';
import { expect, expectState, openPage, test } from './support/index.js';

const launchOptions = chromiumLaunchOptions();
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, '--js-flags=--expose-gc'] } });

test('a file that workers share gives exact counts, however often they collect garbage', async ({
  page,
}, testInfo) => {
  const path = testInfo.outputPath('large.csv');
  const text = `"${'words, and ""more"" words '.repeat(3)}\n1,0.5,"`;
  writeFileSync(
    path,
    `y_true,y_score,text\n${`1,0.875,${text}\n0,0.625,\n1,0.375,\n0,0.125,${text}\n`.repeat(100_000)}`,
  );

  await openPage(page);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  for (const worker of page.workers()) await worker.evaluate(() => void setInterval(() => gc(), 1));
  await page.locator('input[type=file]').first().setInputFiles(path);
  await expectState(page, 'ready');
  await expect(page.locator('main')).toContainText('Finds 100,000 of 200,000');
});
