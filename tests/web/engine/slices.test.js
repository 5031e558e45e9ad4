import { expect, test } from 'vitest';
import { compiledCore } from '../../../web/engine/compile.ts';
import { instantiateCore } from '../../../web/engine/core.ts';
import { openHere } from '../../../web/engine/open-here.ts';
import { blobBytes } from '../../../web/engine/sources/bytes.ts';
import { readSlices } from '../../../web/engine/sources/slices.ts';

const helperCore = await instantiateCore(await compiledCore());

/** About 8 MB, with a class that first appears near the end and a missing score now and then. */
function table(textOf, lineEnd = '\n') {
  const rows = Array.from({ length: 60_000 }, (_, row) => {
    const label = row > 59_000 ? 'late' : 'ab'[((row * 7) % 3) & 1];
    return `${label},${'ab'[row % 2]},${row % 9973 ? (row * 37) % 101 : ''},${textOf(row)}`;
  });
  return ['actual,predicted,count,text', ...rows].join(lineEnd);
}

async function read(text, ...helpers) {
  const bytes = blobBytes(new Blob([text]), 'table.csv');
  let slices = 0;
  const counting = async (helper) => (order, range, take) =>
    helper(helperCore, bytes, order, range, (slice) => {
      slices++;
      return take(slice);
    });
  const { questions, problem } = await openHere([{ ...bytes, helpers: () => helpers.map(counting) }], {
    count: 'count',
  });
  const result = problem ?? {
    summary: await questions.summary({}),
    cells: await questions.cells([0, 41_000, 59_999]),
  };
  return { result, slices };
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
  ['a bad value near the end', table(plain).replace(/\nlate,a,\d+/, '\nlate,a,many')],
])('helpers change nothing: %s', async (_, text) => {
  const shared = await read(text, readSlices, readSlices);
  expect(shared.slices).toBeGreaterThan(0);
  expect(shared.result).toEqual((await read(text)).result);
});

test('a lost helper changes nothing', async () => {
  const text = table(plain);
  const { result } = await read(text, () => Promise.reject(new Error('lost')));
  expect(result.summary.rows.read).toBe(60_000);
  expect(result).toEqual((await read(text)).result);
});
