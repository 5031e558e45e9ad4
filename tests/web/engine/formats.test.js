import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../web/engine/packed-row.ts';
import { describeProblem } from '../../../web/engine/problem.ts';
import { open, stored } from '../support/engine.js';

const fixture = (name) => stored(`formats/${name}`);

const records = [
  { id: 100000, actual: 'bénin', p_malin: 0.1 },
  { id: 200000, actual: 'malin', p_malin: 0.9 },
  { id: 300000, actual: 'malin', p_malin: 0.4 },
  { id: 400000, actual: 'bénin', p_malin: 0.6 },
  { id: 500000, actual: 'malin', p_malin: 0.7 },
  { id: 600000, actual: 'bénin', p_malin: null },
];
const csv = `id,actual,p_malin\n${records.map((record) => `${Object.values(record).join(',')}\n`).join('')}`;
const jsonLines = records.map((record) => JSON.stringify(record)).join('\r\n');
const byColumn = (wrap) =>
  JSON.stringify(
    Object.fromEntries(
      Object.keys(records[0]).map((name) => [name, wrap(records.map((record) => record[name]))]),
    ),
  );
const utf16 = Buffer.from(`\ufeff${csv}`, 'utf16le');

async function expectTheTable(loaded) {
  expect(loaded.problem ?? loaded.question).toBeUndefined();
  const { classes, rows, models } = await loaded.questions.summary({});
  expect(classes).toEqual(['bénin', 'malin']);
  expect(rows).toEqual({ read: 6, used: 5 });
  expect(models[0].confusion).toEqual([
    [1, 1],
    [1, 2],
  ]);
  expect(models[0].metrics.roc_auc.value).toBeCloseTo(5 / 6, 12);
}

describe('one table in every format', () => {
  const forms = {
    'UTF-8': csv,
    'Windows-1252': Buffer.from(csv, 'latin1'),
    'UTF-16LE': utf16,
    'UTF-16BE': Buffer.from(utf16).swap16(),
    'UTF-16 without a mark': Buffer.from(csv, 'utf16le'),
    gzip: gzipSync(csv),
    'gzipped UTF-16': gzipSync(utf16),
    'JSON Lines': jsonLines,
    "JSON Lines with Python's NaN": jsonLines.replace('null', 'NaN'),
    'gzipped JSON Lines': gzipSync(jsonLines),
    'JSON records': JSON.stringify(records, null, 2),
    'JSON columns': byColumn((values) => values),
    "pandas' JSON": byColumn((values) => ({ ...values })),
    "pandas' split JSON": JSON.stringify({
      columns: Object.keys(records[0]),
      data: records.map(Object.values),
    }),
    'JSON records beside facts': JSON.stringify({ model: 'forest', seeds: [1, 2], predictions: records }),
    'JSON columns beside facts': byColumn((values) => values).replace('{', '{"model":"forest",'),
    'JSON records by id': JSON.stringify(
      Object.fromEntries(records.map(({ id, ...fields }) => [id, fields])),
    ),
    'Parquet, Snappy, two row groups': fixture('snappy.parquet'),
    'Parquet, gzip': fixture('gzip.parquet'),
    'Parquet, zstd': fixture('zstd.parquet'),
    'a workbook with a sheet of notes and a title': fixture('titled.xlsx'),
  };
  test.each(Object.keys(forms))('%s', async (form) => {
    const loaded = await open(forms[form]);
    await expectTheTable(loaded);
    const { header, rows } = await loaded.questions.cells([4, 0]);
    expect([header, ...rows.map(cellsOf)]).toEqual([
      ['id', 'actual', 'p_malin'],
      ['500000', 'malin', '0.7'],
      ['100000', 'bénin', '0.1'],
    ]);
  });
});

test("lines in a workbook are the sheet's row numbers", async () => {
  const { questions } = await open(fixture('titled.xlsx'));
  expect((await questions.cells([0])).lines).toEqual([5]);
});

test('a workbook with two tables asks which sheet', async () => {
  const { question } = await open(fixture('two-tables.xlsx'));
  expect(question.choices.map(({ label }) => label)).toEqual(['Training', 'Test']);
  await expectTheTable(await open(fixture('two-tables.xlsx'), question.choices[1].settings));
});

test('labels in a Parquet dictionary may be missing', async () => {
  const { questions } = await open(fixture('gaps.parquet'));
  const { rows, models } = await questions.summary({});
  expect(rows).toEqual({ read: 5, used: 3 });
  expect(models[0].outcomes).toEqual({ tp: 1, fp: 0, fn: 1, tn: 1 });
  expect((await questions.cells([1, 2, 3])).rows.map(cellsOf)).toEqual([
    ['', '0'],
    ['0', ''],
    ['1', '0'],
  ]);
});

test('a list column in Parquet holds per-class scores', async () => {
  const { questions } = await open(fixture('vectors.parquet'));
  expect((await questions.summary({})).models[0].confusion).toEqual([
    [1, 0, 0],
    [0, 2, 0],
    [0, 1, 0],
  ]);
});

test('nested fields are columns', async () => {
  const lines = records.map(({ actual, p_malin }) => JSON.stringify({ actual, output: [{ p_malin }] }));
  await expectTheTable(await open(lines.join('\n')));
  await expectTheTable(await open(fixture('nested.parquet')));
});

test('a row of only delimiters is a case without labels, where cells are lists', async () => {
  const { questions } = await open('true,pred\na|b,a\n,\na,b\n\nb,b\n');
  const { rows, models } = await questions.summary({});
  expect([rows.used, models[0].metrics.accuracy.value]).toEqual([4, 0.5]);
  expect((await questions.cells([2])).rows.map(cellsOf)).toEqual([['a', 'b']]);
});

test('typed ids join with ids in text', async () => {
  const scores = records.toReversed().map(({ id, p_malin }) => `${id},${p_malin ?? ''}\n`);
  const truth = records.map(({ id, actual }) => JSON.stringify({ id, actual }));
  await expectTheTable(await open([truth.join('\n'), `id,p_malin\n${scores.join('')}`]));
});

describe('bad input names its cause', () => {
  const long = gzipSync(csv + Array.from({ length: 50_000 }, (_, i) => `${i},malin,0.${i}\n`).join(''));
  const hugeEntry = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(600_000) }));
  hugeEntry.writeUInt32LE(6e8, hugeEntry.lastIndexOf('PK\x01\x02') + 24);
  test.each([
    ['a gzip file cut short', long.subarray(0, -500), /file1: The gzip archive is damaged/],
    ['a workbook cut short', fixture('titled.xlsx').subarray(0, 3000), /workbook is damaged/],
    ['a workbook that unpacks past the limit', hugeEntry, /unpacks to more than 500 MB/],
    ['a zip of something else', zipSync({ 'a.txt': new Uint8Array(3) }), /not an .xlsx workbook/],
    ['Parquet cut short', fixture('snappy.parquet').subarray(0, -20), /Parquet .* footer/],
    ['Parquet with another codec', fixture('brotli.parquet'), /BROTLI/],
    ['a broken JSON line', jsonLines.replace('0.4}', '0.4'), /line 3: This is not valid JSON/],
    [
      'columns of unequal length',
      '{"actual": [1, 0], "score": [0.5]}',
      /"score" has 1 values?, but "actual" has 2/,
    ],
  ])('%s', async (_, content, message) => {
    expect(describeProblem((await open(content)).problem)).toMatch(message);
  });
});
