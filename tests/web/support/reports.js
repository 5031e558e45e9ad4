import { openHere } from '../../../web/engine/open-here.ts';
import { readyOrThrow } from '../../../web/engine/ready.ts';
import { blobBytes } from '../../../web/engine/sources/bytes.ts';
import { buildReport } from '../../../web/report/build.ts';

/** The report of a CSV text. */
export async function reportOf(text, options = {}, name = 'test.csv') {
  const ready = readyOrThrow(await openHere([blobBytes(new Blob([text]), name)], options.settings ?? {}));
  return buildReport(ready, options);
}

export const csvOf = (rows) =>
  rows.map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(',')}\n`).join('');
