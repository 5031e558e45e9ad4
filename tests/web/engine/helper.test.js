import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compiledCore } from '../../../web/engine/compile.ts';
import { instantiateCore } from '../../../web/engine/core.ts';
import { openHere } from '../../../web/engine/open-here.ts';
import { blobBytes } from '../../../web/engine/sources/bytes.ts';
import { helperApi } from '../../../web/engine/sources/helper.ts';

const helperCore = instantiateCore(await compiledCore());
const { work } = helperApi(
  () => helperCore,
  (bytes) => bytes,
);

/** About 8 MB, with a class that first appears near the end and a missing score now and then. */
function table(textOf, lineEnd = '\n') {
  const rows = Array.from({ length: 60_000 }, (_, row) => {
    const label = row > 59_000 ? 'late' : 'ab'[((row * 7) % 3) & 1];
    return `${label},${'ab'[row % 2]},${row % 9973 ? (row * 37) % 101 : ''},${textOf(row)}`;
  });
  return ['actual,predicted,count,text', ...rows].join(lineEnd);
}

/** Each helper is lost after sending as many parts as its life says. */
async function read(text, ...lives) {
  const bytes = blobBytes(new Blob([text]), 'table.csv');
  let parts = 0;
  const helper =
    async (life) =>
    (...job) => {
      const take = job.pop();
      return work(bytes, ...job, (...part) => {
        if (life-- <= 0) throw new Error('lost');
        parts++;
        return take(...part);
      });
    };
  const { questions, problem } = await openHere([{ ...bytes, helpers: () => lives.map(helper) }], {
    count: 'count',
  });
  const result = problem ?? {
    summary: await questions.summary({}),
    cells: await questions.cells([0, 41_000, 59_999]),
  };
  return { result, parts };
}

/** Left uncompressed, so that it is large enough for a helper. */
const gzipped = (text) => gzipSync(text, { level: 0 });
const plain = () => 'x'.repeat(130);

test.each([
  ['plain rows', table(plain)],
  ['Windows line ends', table(plain, '\r\n')],
  ['a quoted line break in some rows', table((row) => (row % 3 ? plain() : `"${plain()}\nmore"`))],
  [
    'quoted lines that look like rows',
    table((row) => (row % 2 ? plain() : `"${'b,a,5,x\n'.repeat(16)}b,a,5,x"`)),
  ],
  ['a bad value near the end', table(plain).replace(/\nlate,a,\d+/, '\nlate,a,many')],
  ['gzip', gzipped(table(plain))],
  ['gzip with a bad value', gzipped(table(plain).replace(/\nlate,a,\d+/, '\nlate,a,many'))],
  ['gzip cut short', gzipped(table(plain)).subarray(0, 5e6)],
  ['UTF-16', Buffer.from(`\ufeff${table(() => 'é')}`.padEnd(1.1e6, '\n'), 'utf16le')],
])('helpers change nothing: %s', async (_, text) => {
  const shared = await read(text, Infinity, Infinity);
  expect(shared.parts).toBeGreaterThan(0);
  expect(shared.result).toEqual((await read(text)).result);
});

test.each([
  ['at once', table(plain), 0],
  ['midway', table(plain), 1],
  ['midway through gzip', gzipped(table(plain)), 3],
])('a helper that is lost %s changes nothing', async (_, text, life) => {
  const { result, parts } = await read(text, life);
  expect(parts).toBe(life);
  expect(result.summary.rows.read).toBe(60_000);
  expect(result).toEqual((await read(text)).result);
});
