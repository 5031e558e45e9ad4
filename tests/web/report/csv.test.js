import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../web/report/csv.ts';

const readBack = (rows) => Papa.parse(toCsv(rows).slice(0, -2), { delimiter: ',', newline: '\r\n' }).data;

test('text and numbers come back as they were', () => {
  const texts = [
    'a,b',
    'say "hi"',
    'two\nlines',
    'a;b',
    'größe',
    '',
    '-1',
    '+0.5',
    '-1e-7',
    '-3,5',
    '-12%',
    '-3 to 5',
  ];
  expect(readBack([texts])).toEqual([texts]);
  expect(toCsv([[0.1 + 0.2, -1, null, Number.NaN, Infinity]])).toBe('0.30000000000000004,-1,,,Infinity\r\n');
});

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '\t=1', '\r=1', '\0=1', '＝1', '-1+cmd|"/c calc"!A0'])(
  '%j cannot become a formula',
  (text) => expect(readBack([[text]])).toEqual([[`'${text}`]]),
);
