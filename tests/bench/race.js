// File to figures: the page and the command beside every peer, on the same files, with the same answers.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/steps/run.mjs';
import { drop, runBrowserPeer, withPage } from './browser.js';
import { filesOf, python } from './files.js';
import { shapes } from './shapes.js';
import { median, printTable } from './statistics.js';

const modelsOf = (json) =>
  JSON.parse(json).models.map(({ metrics }) =>
    Object.fromEntries(Object.entries(metrics).map(([id, { value }]) => [id, value])),
  );

const runPage = (paths, job, check) =>
  withPage(async (page) => {
    if (job.weight) {
      // Weights are never guessed: time the reload that the note's fix starts.
      await drop(page, paths);
      await page.waitForTimeout(1500);
    }
    const seconds = await drop(
      page,
      job.weight ? page.getByRole('button', { name: 'Use as weights' }) : paths,
    );
    if (!check) return { seconds };
    const download = page.waitForEvent('download');
    await page.evaluate(() => document.querySelector('[data-export=json]').click());
    const chunks = await (await (await download).createReadStream()).toArray();
    return { seconds, models: modelsOf(Buffer.concat(chunks).toString()) };
  });

function runCommand(paths, job) {
  const args = [
    join(root, 'dist/node/cli.js'),
    'report',
    ...paths,
    '--json',
    ...(job.weight ? ['--weight', job.weight] : []),
  ];
  const start = performance.now();
  const json = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  return { seconds: (performance.now() - start) / 1000, models: modelsOf(json) };
}

const inBrowser = (name) => (paths, job) => runBrowserPeer(name, paths, job);
const native = (name) => (paths, job) =>
  JSON.parse(
    execFileSync(python, [join(root, 'tests/bench/peers/native.py'), name, JSON.stringify(job), ...paths]),
  );

const ours = { page: runPage, command: runCommand };
const browserPeers = {
  uDSV: inBrowser('uDSV'),
  PapaParse: inBrowser('PapaParse'),
  'DuckDB-Wasm': inBrowser('DuckDB-Wasm'),
};
const nativePeers = { Polars: native('polars'), pandas: native('pandas') };

/** DuckDB-Wasm would have to download its Parquet reader, so hyparquet stands in for the browser's peers. */
const contenders = (shape) => ({
  ...ours,
  ...(shape.format === 'parquet' ? { uDSV: inBrowser('hyparquet') } : browserPeers),
  ...nativePeers,
});

function checkAgreement(name, expected, models) {
  for (const [i, model] of models.entries()) {
    for (const id of ['accuracy', 'roc_auc', 'average_precision']) {
      if (!(Math.abs(model[id] - expected[i][id]) < 1e-9)) {
        throw new Error(`${name} gives ${id} ${model[id]}, but the page gives ${expected[i][id]}`);
      }
    }
  }
}

/** The median seconds of each contender. They take turns; one that has used three seconds runs no more. */
async function race(shape, paths, runs, only) {
  const times = {};
  let expected;
  for (let round = 0; round < runs; round++) {
    for (const [name, run] of Object.entries(contenders(shape)).filter(([name]) => only(name))) {
      times[name] ??= [];
      if (!(name in ours) && times[name][0] > 3) continue;
      const { seconds, models = [] } = await run(paths, shape.job, round === 0);
      expected ??= models;
      checkAgreement(name, expected, models);
      times[name].push(seconds);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, seconds]) => [name, median(seconds)]));
}

/** Prints a table with a row for each named shape, at `rows` rows or at the shape's own size. */
export async function raceShapes(names, { rows, runs, withPeers }) {
  const columns = Object.keys({ ...ours, ...(withPeers && { ...browserPeers, ...nativePeers }) });
  const table = [];
  for (const name of names) {
    const shape = shapes[name];
    const paths = await filesOf(shape, rows ?? shape.rows);
    const times = await race(shape, paths, runs, (contender) => columns.includes(contender));
    const lead = (peers) =>
      `${(Math.min(...Object.keys(peers).map((peer) => times[peer] ?? Infinity)) / times.page).toFixed(1)}×`;
    const megabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
    table.push([
      name,
      (rows ?? shape.rows).toLocaleString('en'),
      megabytes.toFixed(megabytes < 10 ? 2 : 0),
      ...columns.map((column) => times[column]?.toFixed(times[column] < 1 ? 3 : 2) ?? ''),
      ...(withPeers ? [lead(browserPeers), lead(nativePeers)] : []),
    ]);
    console.error(table.at(-1).join('  '));
  }
  printTable(
    ['shape', 'rows', 'MB', ...columns, ...(withPeers ? ['lead in browser', 'lead over native'] : [])],
    table,
  );
}
