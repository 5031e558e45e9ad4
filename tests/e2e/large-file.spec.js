import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromiumLaunchOptions } from '../../scripts/steps/browsers.mjs';
import { expect, expectState, openPage, test } from './support/index.js';

const launchOptions = chromiumLaunchOptions();
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, '--js-flags=--expose-gc'] } });

const text = `"${'words, and ""more"" words '.repeat(3)}\n1,0.5,"`;
const table = `y_true,y_score,text\n${`1,0.875,${text}\n0,0.625,\n1,0.375,\n0,0.125,${text}\n`.repeat(100_000)}`;
const counts = 'Finds 100,000 of 200,000';

async function choose(page, content) {
  const path = test.info().outputPath(`${content.length}.csv`);
  writeFileSync(path, content);
  await page.locator('input[type=file]').first().setInputFiles(path);
}

test('a file that workers share gives exact counts, however often they collect garbage', async ({ page }) => {
  await openPage(page);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  for (const worker of page.workers()) await worker.evaluate(() => void setInterval(() => gc(), 1));
  await choose(page, table);
  await expectState(page, 'ready');
  await expect(page.locator('main')).toContainText(counts);
});

test('an archive that a helper unpacks gives the same counts, or names its fault', async ({ page }) => {
  // Left uncompressed, so that it is large enough for a helper.
  const gzipped = (content) => gzipSync(content, { level: 0 });
  await openPage(page);
  for (const [content, words] of [
    [gzipped(table).subarray(0, 9e6), 'The gzip archive is damaged or cut short'],
    [gzipped(`${table}1,high,\n${table}`), /600,?002/],
    [gzipped(table), counts],
  ]) {
    await choose(page, content);
    await expect(page.locator('main')).toContainText(words);
  }
});
