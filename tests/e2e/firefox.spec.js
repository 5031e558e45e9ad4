// Playwright drives only its own build of Firefox, so this uses the installed one over WebDriver BiDi.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/steps/browsers.mjs';
import { root } from '../../scripts/steps/run.mjs';
import { expect, siteFolder, test } from './support/index.js';

const executablePath = findFirefox();

test.skip(!executablePath, 'Firefox is not installed');

test('the main job works in Firefox, from disk and served', async ({ site }, testInfo) => {
  const large = testInfo.outputPath('large.csv');
  writeFileSync(large, `y_true,y_score\n${'1,0.875\n0,0.625\n1,0.375\n0,0.125\n'.repeat(250_000)}`);
  writeFileSync(`${large}.gz`, gzipSync(readFileSync(large), { level: 0 }));

  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    for (const address of [pathToFileURL(join(siteFolder, 'index.html')).href, site]) {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(address);
      const shown = () => page.$eval('main', (main) => `${main.dataset.state} ${main.textContent}`);
      const open = async (path) => (await page.waitForSelector('input[type=file]')).uploadFile(path);

      await open(join(root, 'web/samples/breast-cancer.csv'));
      await expect.poll(shown).toMatch(/^ready.*Finds 39 of 43.*0\.998/s);
      await page.$eval('input[type=range]', (slider) => {
        slider.value = 0.17;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      });
      await expect.poll(shown).toMatch(/Finds (all 43|43 of 43).*2 false alarms/s);

      await open(large);
      await expect.poll(shown).toMatch(/^ready.*Finds 250,000 of 500,000.*0\.750/s);
      await open(join(root, 'tests/data/formats/zstd.parquet'));
      await expect.poll(shown).toMatch(/^ready.*Finds 2 of 3.*0\.833/s);
      await open(`${large}.gz`);
      await expect.poll(shown).toMatch(/^ready.*Finds 250,000 of 500,000.*0\.750/s);
      expect(errors).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
