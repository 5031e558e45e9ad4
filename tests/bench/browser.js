import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { chromiumLaunchOptions } from '../../scripts/steps/browsers.mjs';
import { root } from '../../scripts/steps/run.mjs';
import { benchFolder } from './files.js';
import { instrument } from './instrument.js';

export const sitePath = join(root, 'dist/site/index.html');
const peerSite = join(benchFolder, 'peer-site');

/** As long as a quick person takes to find a file. */
const pauseBeforeDrop = 1500;

export const browser = await chromium.launch(chromiumLaunchOptions());

/** Opens a page in a process of its own, so that nothing is warm from an earlier run. */
async function withAddress(address, use) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await page.addInitScript(instrument);
    await page.goto(address);
    return await use(page);
  } finally {
    await context.close();
  }
}

export const withPage = (use, hash = '') =>
  withAddress(pathToFileURL(sitePath).href + hash, async (page) => {
    await page.waitForTimeout(pauseBeforeDrop);
    return use(page);
  });

/** Seconds from the file event, or the click on a button that loads, to the painted report. */
export async function drop(page, pathsOrButton) {
  await page.evaluate(() => {
    globalThis.loadTime = stopwatch.load();
  });
  if (Array.isArray(pathsOrButton))
    await page.locator('input[type=file]').first().setInputFiles(pathsOrButton);
  else await pathsOrButton.click();
  const seconds = (await page.evaluate(() => loadTime)) / 1000;
  if ((await page.evaluate(() => stopwatch.state())) !== 'ready')
    throw new Error(await page.locator('main').innerText());
  return seconds;
}

/** The page's process, all workers included, in bytes: now and at its peak. Linux only. */
export async function pageMemory() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const [busiest] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${busiest.id}/status`, 'utf8');
  const bytes = (field) => 1024 * Number(status.match(new RegExp(`${field}:\\s*(\\d+)`))[1]);
  return { now: bytes('VmRSS'), peak: bytes('VmHWM') };
}

async function servePeers() {
  const lib = {
    entry: join(root, 'tests/bench/peers/browser.js'),
    formats: ['es'],
    fileName: () => 'peers.js',
  };
  await build({ configFile: false, logLevel: 'error', build: { lib, outDir: peerSite } });
  for (const name of ['duckdb-eh.wasm', 'duckdb-browser-eh.worker.js']) {
    copyFileSync(join(root, 'tests/bench/node_modules/@duckdb/duckdb-wasm/dist', name), join(peerSite, name));
  }
  writeFileSync(
    join(peerSite, 'index.html'),
    '<input type="file" multiple><script type="module" src="peers.js"></script>',
  );
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
  const server = createServer(({ url }, response) => {
    const type = types[extname(url)];
    response.writeHead(type ? 200 : 404, { 'content-type': type ?? 'text/plain' });
    response.end(type && readFileSync(join(peerSite, url)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

let peerAddress;

export async function runBrowserPeer(name, paths, job) {
  peerAddress ??= await servePeers();
  return withAddress(peerAddress, async (page) => {
    await page.evaluate(([name, job]) => preparePeer(name, job), [name, job]);
    await page.waitForTimeout(300);
    await page.locator('input').setInputFiles(paths);
    return page.evaluate(() => peerResult);
  });
}
