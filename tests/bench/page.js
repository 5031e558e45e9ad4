// Everything after the first report: the slider, the tabs and the exports.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { raceBootstrap } from './bootstrap.js';
import { drop, sitePath, withPage } from './browser.js';
import { filesOf } from './files.js';
import { shapes } from './shapes.js';
import { median, printTable, quantile } from './statistics.js';

const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
const click = (locator) => locator.evaluate((element) => stopwatch.settled(() => element.click()));
const card = (page, title) =>
  page.locator('.card').filter({ has: page.getByRole('heading', { name: title }) });
const openTab = (page, name) => click(page.getByRole('tab', { name }));

/** The headline shape with a second model and a site, so that every tab has something to show. */
const twoModels = {
  ...shapes['full precision'],
  header: ['site', 'y_true', 'new_score', 'old_score'],
  row(random, row) {
    const [, label, , score] = shapes['full precision'].row(random, row);
    return [`site ${row % 7}`, label, score, 0.7 * score + 0.3 * random.uniform()];
  },
};

async function timeStart() {
  const paths = await filesOf(shapes['full precision'], 10_000);
  const runs = [];
  for (let run = 0; run < 5; run++) {
    runs.push(
      await withPage(async (page) => [
        await page.evaluate(() => stopwatch.usable),
        1000 * (await drop(page, paths)),
      ]),
    );
  }
  const { ours, proc } = await raceBootstrap(paths[0]);
  return [
    ['the whole page, gzipped', `${Math.round(gzipSync(readFileSync(sitePath)).length / 1000)} kB`],
    ['opening the page', ms(median(runs.map(([usable]) => usable)))],
    ['10,000 rows, painted', ms(median(runs.map(([, painted]) => painted)))],
    ['2,000 resamples of AUC on 10,000 rows', `${ms(1000 * ours)}; pROC's \`ci.auc\` ${ms(1000 * proc)}`],
  ];
}

async function timeSlider(page, where) {
  const times = await page
    .getByRole('slider', { name: 'Threshold' })
    .evaluate((slider) => stopwatch.moves(slider, 100));
  return [
    `moving the threshold in ${where}: median, 95th percentile`,
    `${ms(median(times))}, ${ms(quantile(times, 0.95))}`,
  ];
}

async function timeDownload(page, scope, menu, entry) {
  if (menu) await scope.getByRole('button', { name: menu }).first().click();
  const button = await scope.getByRole('button', { name: entry }).first().elementHandle();
  const start = performance.now();
  await Promise.all([page.waitForEvent('download'), button.evaluate((element) => element.click())]);
  return ms(performance.now() - start);
}

async function timeCopy(page, scope, menu, entry) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await scope.getByRole('button', { name: menu }).first().click();
  const time = await scope.getByRole('button', { name: entry }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (!(await navigator.clipboard.readText())) {
      if (performance.now() - start > 10_000) throw new Error('Nothing was copied.');
    }
    return performance.now() - start;
  });
  return ms(time);
}

async function timeTables(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const report = card(page, 'Per-class report');
  const times = [['a table as CSV', await timeDownload(page, report, /^Options for/, 'CSV')]];
  for (const form of ['for Word or Excel', 'as Markdown', 'as LaTeX'])
    times.push([`a table copied ${form}`, await timeCopy(page, report, /^Options for/, `Copy ${form}`)]);
  times.push([
    "scikit-learn's layout, copied",
    await timeCopy(page, page.getByRole('banner'), 'Export', /scikit-learn/),
  ]);
  return times;
}

async function timeLargeFile(page, paths) {
  await drop(page, paths);
  await page.waitForTimeout(1500);
  const longest = await page.evaluate(() => stopwatch.longestTask());
  const table = [
    ['longest main-thread task while loading', longest ? ms(longest) : 'under 50 ms'],
    await timeSlider(page, 'Overview'),
  ];
  for (const tab of ['Compare', 'Calibration', 'Rows'])
    table.push([`the ${tab} tab`, ms(await openTab(page, tab))]);
  table.push(['the next page of rows', ms(await click(page.getByRole('button', { name: 'Next' })))]);
  table.push(['all mistakes as CSV', await timeDownload(page, page, null, 'Download CSV')]);
  table.push(['the Groups tab', ms(await openTab(page, 'Groups'))]);
  table.push(
    ['the Threshold tab', ms(await openTab(page, 'Threshold'))],
    await timeSlider(page, 'Threshold'),
  );
  await openTab(page, 'Overview');
  const roc = card(page, 'ROC');
  for (const format of ['PNG', 'SVG', 'CSV'])
    table.push([`a chart as ${format}`, await timeDownload(page, roc, /^Options for/, format)]);
  for (const format of ['JSON', 'Markdown', 'HTML']) {
    table.push([
      `the report as ${format}`,
      await timeDownload(page, page.getByRole('banner'), 'Export', new RegExp(`^Report.*${format}`)),
    ]);
  }
  return [...table, ...(await timeTables(page))];
}

export async function timePage() {
  printTable(['small files', 'measured'], await timeStart());
  const paths = await filesOf(twoModels, 5e6);
  printTable(
    ['5 million rows, two models', 'measured'],
    await withPage((page) => timeLargeFile(page, paths)),
  );
}
