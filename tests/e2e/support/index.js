import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { root } from '../../../scripts/steps/run.mjs';

export { expect };

export const siteFolder = join(root, 'dist/site');
export const phone = { width: 375, height: 740 };

const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** Serves a folder under a sub-path on a free loopback port, as GitHub Pages would. */
export async function serve(folder = siteFolder) {
  const server = createServer(async (request, response) => {
    const match = new URL(request.url, 'http://localhost').pathname.match(/^\/project\/([\w.-]*)$/);
    const name = match && (match[1] || 'index.html');
    const body = name && (await readFile(join(folder, name)).catch(() => null));
    if (body)
      response.writeHead(200, {
        'content-type': types[extname(name)] ?? 'application/octet-stream',
        'cache-control': 'max-age=600',
      });
    else response.writeHead(404);
    response.end(body ?? '');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/project/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Fails a test whose page logs an error or asks for anything but the site itself. `site` is the served copy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const isOwn = /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:\d+\/project\/)/.test(request.url());
      if (!isOwn) faults.push(`Request to ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const server = await serve();
    await use(server.url);
    server.close();
  },
});

/** Opens the built page from disk with the network off. */
export async function openPage(page, hash = '') {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(siteFolder, 'index.html')).href + hash);
  await page.locator('main').waitFor();
}

export const expectState = (page, state) => expect(page.locator('main')).toHaveAttribute('data-state', state);

/** Drops files on the page, each `{ name, content }` with text or bytes, and does not wait for the result. */
export async function drop(page, ...files) {
  const encoded = files.map(({ name, content }) => ({
    name,
    base64: Buffer.from(content).toString('base64'),
  }));
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const { name, base64 } of dropped) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  for (const type of ['dragenter', 'dragover', 'drop'])
    await page.dispatchEvent('main', type, { dataTransfer });
}

/** One of web/samples, such as "breast-cancer", for `drop`. */
export async function sample(name) {
  return { name: `${name}.csv`, content: await readFile(join(root, `web/samples/${name}.csv`)) };
}

/** Opens the page, drops the files and waits for the report. */
export async function evaluate(page, ...files) {
  await openPage(page);
  await drop(page, ...files);
  await expectState(page, 'ready');
}

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** The card with this title. */
export const card = (page, title) =>
  page.locator('.card').filter({ has: page.getByRole('heading', { name: title }) });

/** The large figure with exactly this label. */
export const tile = (page, label) =>
  page.locator('.tile').filter({ has: page.locator('.tile-label').getByText(label, { exact: true }) });

/** The name and bytes of the download that `start` causes. */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

export const downloadedJson = (page) =>
  downloaded(page, () => page.locator('[data-export="json"]').dispatchEvent('click'));

/** No violation of WCAG 2.2 AA, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
