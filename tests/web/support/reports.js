import { readyOrThrow } from '../../../web/engine/ready.ts';
import { buildReport } from '../../../web/report/build.ts';
import { open } from './engine.js';

/** The report of a CSV text. */
export async function reportOf(text, options = {}, name = 'test.csv') {
  const ready = readyOrThrow(await open(new File([text], name), options.settings));
  return buildReport(ready, options);
}

export const csvOf = (rows) =>
  rows.map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(',')}\n`).join('');
