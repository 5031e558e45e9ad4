import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  openPage,
  phone,
  sample,
  serve,
  siteFolder,
  test,
  tile,
} from './support/index.js';

const offlineCopy = (page) => page.getByRole('link', { name: 'Download the offline copy' });

async function visit(page, url) {
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
}

async function expectWorking(page) {
  await page.locator('main').waitFor();
  await drop(page, await sample('breast-cancer'));
  await expect(tile(page, 'Recall')).toContainText('90.7%');
}

test('the hosted page works without its server after one visit, and takes a new release at once', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  await cp(siteFolder, folder, { recursive: true });
  const server = await serve(folder);
  await visit(page, server.url);

  const index = join(folder, 'index.html');
  const html = await readFile(index, 'utf8');
  await writeFile(index, html.replace('<html', '<html data-release="next"'));
  await page.goto('about:blank');
  await page.goto(server.url);
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');

  server.close();
  await page.goto(`${server.url}index.html?from=bookmark`);
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expectWorking(page);
});

test('one visit is enough', async ({ page }) => {
  const server = await serve();
  await visit(page, server.url);
  server.close();
  await page.reload();
  await expectWorking(page);
});

test('the hosted page can be installed', async ({ page, site }) => {
  await visit(page, site);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  for (const { src, sizes } of icons) {
    const png = await readFile(join(siteFolder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the offline copy is the whole product, and asks for no other file', async ({ page, site }, info) => {
  await visit(page, site);
  const { name, content } = await downloaded(page, () => offlineCopy(page).click());
  await writeFile(info.outputPath(name), content);
  const url = pathToFileURL(info.outputPath(name)).href;

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(url);
  await expectWorking(page);
  await expect(offlineCopy(page)).toHaveCount(0);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
  expect(requests.filter((address) => !/^(blob|data):/.test(address))).toEqual([url]);
});

test('it carries the licences of what it bundles, and the samples’ credit', async ({ page }) => {
  await page.setViewportSize(phone);
  await openPage(page);
  await page.getByRole('button', { name: 'Credits and licences' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Breast Cancer Wisconsin');
  const names = (await dialog.locator('summary').allTextContents()).map((text) => text.split(' ')[0]);
  const ofPage = ['preact', 'chart.js', '@kurkle/color'];
  const ofWorker = ['hyparquet', 'chardet', 'read-excel-file'];
  const ofCore = ['fast_float', 'xsimd', 'Boost', 'Emscripten', 'musl', 'LLVM-libc++'];
  expect(names).toEqual(expect.arrayContaining([...ofPage, ...ofWorker, ...ofCore]));
  expect(names).not.toContain('vitest');

  await dialog.getByText(/^preact /).click();
  await expect(dialog.getByText(/Jason Miller/)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});
