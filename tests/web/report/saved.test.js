import { expect, test } from 'vitest';
import { fromJson } from '../../../web/report/json.ts';
import { readSavedReport } from '../../../web/report/saved.ts';
import { stored } from '../support/engine.js';

const fixture = String(stored('reports/format-1.json'));
const read = (...parts) => readSavedReport(new Blob(parts));
const changed = (change) => {
  const report = JSON.parse(fixture);
  change(report);
  return JSON.stringify(report);
};

test.each([
  ['as it was saved', fixture],
  ['in UTF-16', Buffer.from(`\ufeff${fixture}`, 'utf16le')],
  [
    'with its keys reordered',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(fixture)).reverse())),
  ],
])('a report is read %s', async (_, content) => expect(await read(content)).toEqual(fromJson(fixture)));

test.each([2, 0, 'one'])('a report of format %j is refused by name', async (format) => {
  await expect(read(changed((report) => Object.assign(report, { format })))).rejects.toThrow(
    `of format ${JSON.stringify(format)}, and this release of Hit & Miss reads format 1`,
  );
});

test.each([
  ['cut short', fixture.slice(0, 5000)],
  ['without models', changed((report) => report.models.splice(0))],
  ['without metrics', changed((report) => delete report.models[0].metrics)],
  [
    'with a word for a figure',
    changed((report) => Object.assign(report.models[0].metrics.f1, { value: 'high' })),
  ],
  ['with a ragged matrix', changed((report) => report.models[0].confusion[0].pop())],
  ['without a curve', changed((report) => delete report.models[0].curves.main.roc)],
])('a report %s is called damaged', (_, content) =>
  expect(read(content)).rejects.toThrow(/saved report is damaged/),
);

test.each([
  'y_true,y_pred\n1,1\n',
  '{"format": 1, "task": "a", "y": 1}\n{"format": 2, "task": "b", "y": 0}\n',
  '{"format": ["png", "jpg"], "y_true": [1, 0]}',
  '[{"format": 1}]',
])('%j is no saved report', async (content) => expect(await read(content)).toBeUndefined());
