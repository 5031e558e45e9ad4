import { expect, test } from 'vitest';
import { readyOrThrow } from '../../../web/engine/ready.ts';
import { listAllRows } from '../../../web/views/rows/listing.ts';
import { open } from '../support/engine.js';

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

/** Lists the mistakes of a file in which all rows but the first two are mistakes, each surer than the last. */
async function listMistakes(notes) {
  const scoreOf = (row) => (500_001 + row) / 1e6;
  const lines = notes.map((note, row) => `${quoted(note)},0,${scoreOf(row)}\n`);
  const file = new Blob(['note,y_true,y_score\nright,1,0.9\nright,0,0.1\n', ...lines]);
  const { questions } = readyOrThrow(await open(file));
  const slices = [];
  const ask = (slice) => {
    slices.push(slice);
    return questions.cellRows({}, {}, slice);
  };
  const batches = [];
  for await (const { rows } of listAllRows(questions, ask)) batches.push(rows);
  const expected = notes.map((note, row) => ['0', '1', scoreOf(row), note, '0', String(scoreOf(row))]);
  return { slices, batches, listed: batches.flat().map((row) => row.slice(1)), expected: expected.reverse() };
}

test('cells reach the list as the file has them', async () => {
  const notes = [
    '',
    'a "b"',
    '","',
    'c:\\new\\',
    '\\u0041',
    'é 猫 😀',
    'two\nlines',
    'a\tb',
    'unit\x1fseparator',
  ];
  const { listed, expected } = await listMistakes(notes);
  expect(listed).toEqual(expected);
});

test('a long list has every row once and in order, across its pieces and batches', async () => {
  const notes = Array.from({ length: 20_000 }, (_, row) => `case ${row}`);
  const { slices, batches, listed, expected } = await listMistakes(notes);
  expect(slices.length).toBeGreaterThan(1);
  expect(batches.length).toBeGreaterThan(slices.length);
  expect(JSON.stringify(listed)).toBe(JSON.stringify(expected));
});

test('long rows make shorter pieces', async () => {
  const { slices } = await listMistakes(Array(60).fill('word '.repeat(2000).trim()));
  expect(slices.at(-1).limit).toBeLessThan(5000);
});

test('an empty list is one empty batch', async () => {
  expect((await listMistakes([])).batches).toEqual([[]]);
});
