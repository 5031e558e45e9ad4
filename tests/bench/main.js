// npm run bench -- [headline] [shapes] [small] [limits] [page] [lessons] [all] [--shape NAME]... [--runs N] [--alone]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { browser } from './browser.js';
import { timeLessons } from './lessons.js';
import { timeLimits } from './limits.js';
import { timePage } from './page.js';
import { raceShapes } from './race.js';
import { shapes } from './shapes.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shape: { type: 'string', multiple: true },
    runs: { type: 'string', default: '5' },
    alone: { type: 'boolean' },
  },
});
const names = values.shape ?? Object.keys(shapes);
const options = { runs: Number(values.runs), withPeers: !values.alone };

const parts = {
  headline: () => raceShapes(['full precision'], options),
  shapes: () => raceShapes(names, options),
  small: () => raceShapes(names, { ...options, rows: 1000 }),
  page: timePage,
  lessons: timeLessons,
  limits: timeLimits,
};

const wanted = positionals.includes('all') ? Object.keys(parts).slice(1) : positionals;
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.version}\n`,
);
try {
  for (const part of wanted.length > 0 ? wanted : ['headline']) await parts[part]();
} finally {
  await browser.close();
}
