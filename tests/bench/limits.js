// How time and memory grow with the rows, and whether memory comes back.
import { drop, pageMemory, withPage } from './browser.js';
import { filesOf } from './files.js';
import { shapes } from './shapes.js';
import { median, printTable } from './statistics.js';

const megabytes = (bytes) => (bytes / 1e6).toFixed(0);

/** The idle page has touched this much for the next file (engine/browser/client.ts), so it counts as used. */
const warmBytes = 36e6;

async function loadOnce(paths) {
  return withPage(async (page) => {
    const before = await pageMemory();
    const seconds = await drop(page, paths);
    return { seconds, grown: (await pageMemory()).peak - before.now + warmBytes };
  });
}

export async function timeLimits() {
  const table = [];
  for (const [name, rows] of [
    ['full precision', 5e6],
    ['full precision', 5e7],
    ['200 unused columns', 1e5],
  ]) {
    const paths = await filesOf(shapes[name], rows);
    const runs = [await loadOnce(paths), await loadOnce(paths), await loadOnce(paths)];
    const grown = Math.max(...runs.map((run) => run.grown));
    const seconds = median(runs.map((run) => run.seconds));
    table.push([
      name,
      rows.toLocaleString('en'),
      seconds.toFixed(2),
      megabytes(grown),
      megabytes(64e6 + 40 * rows),
    ]);
  }
  printTable(['shape', 'rows', 'seconds', 'peak MB', 'target MB'], table);

  const paths = await filesOf(shapes['full precision'], 1e6);
  const counts = [5, 25, 50];
  const held = await withPage(async (page) => {
    const sizes = [];
    for (let count = 1; count <= counts.at(-1); count++) {
      await drop(page, paths);
      if (!counts.includes(count)) continue;
      // Chromium takes up to two seconds to end a worker.
      await page.waitForTimeout(3000);
      sizes.push(megabytes((await pageMemory()).now));
    }
    return sizes;
  });
  printTable(['files of a million rows, in a row', ...counts], [["MB in the page's process", ...held]]);
}
