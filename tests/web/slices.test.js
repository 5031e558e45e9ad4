import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compiledCore } from '../../web/engine/compile.ts';
import { instantiateCore } from '../../web/engine/core.ts';
import { openHere } from '../../web/engine/open-here.ts';
import { blobBytes } from '../../web/engine/sources/bytes.ts';
import { createSlicer } from '../../web/engine/sources/slices.ts';

const helperCore = await instantiateCore(await compiledCore());

/** About 8 MB, with a class that first appears near the end and a missing score now and then. */
function table(textOf, lineEnd = '\n') {
  const rows = Array.from({ length: 60_000 }, (_, row) => {
    const label = row > 59_000 ? 'late' : 'ab'[((row * 7) % 3) & 1];
    return `${label},${'ab'[row % 2]},${row % 9973 ? (row * 37) % 101 : ''},${textOf(row)}`;
  });
  return ['actual,predicted,count,text', ...rows].join(lineEnd);
}

/** Reads with a helper, if `intercept` is given: that gets each slice and the slicer to read it with. */
async function read(text, intercept) {
  const slicer = createSlicer(helperCore);
  let slices = 0;
  const helper = {
    open: async (order) => slicer.open(order),
    async read(slice) {
      const answer = await intercept(slice, slicer);
      if (answer.start < answer.end) slices++;
      return answer;
    },
  };
  const input = { ...blobBytes(new Blob([text]), 'table.csv'), helpers: () => (intercept ? [helper] : []) };
  const { questions, problem } = await openHere([input], { count: 'count' });
  const result = problem ?? {
    summary: await questions.summary({}),
    cells: await questions.cells([0, 41_000, 59_999]),
  };
  return { result, slices };
}

/** Some slices come back after later ones. */
async function unevenly(slice, slicer) {
  await setTimeout(slice.bytes[0] % 3 ? 0 : 5);
  return slicer.read(slice);
}

const plain = () => 'x'.repeat(130);

test.each([
  ['plain rows', table(plain)],
  ['Windows line ends', table(plain, '\r\n')],
  ['a quoted line break in some rows', table((row) => (row % 3 ? plain() : `"${plain()}\nmore"`))],
  [
    'quoted lines that look like rows',
    table((row) => (row % 2 ? plain() : `"${'b,a,5,x\n'.repeat(16)}b,a,5,x"`)),
  ],
  ['gzip', gzipSync(table(plain), { level: 0 })],
  ['a bad value near the end', table(plain).replace(/\nlate,a,\d+/, '\nlate,a,many')],
])('helpers change nothing: %s', async (_, text) => {
  const shared = await read(text, unevenly);
  expect(shared.slices).toBeGreaterThan(0);
  expect(shared.result).toEqual((await read(text)).result);
});

test('a helper that has turned to another read changes nothing', async () => {
  const text = table(plain);
  const shared = await read(text, (slice, slicer) => slicer.read({ ...slice, ticket: -1 }));
  expect(shared).toEqual(await read(text));
  expect(shared.result.summary.rows.read).toBe(60_000);
});

test('a lost helper ends the load with a message, never with fewer rows', async () => {
  const { result } = await read(table(plain), () => Promise.reject(new Error('A worker has stopped.')));
  expect(result.message).toContain('A worker has stopped.');
});
