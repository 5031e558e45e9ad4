import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { Settings } from '#core';
import { fail, rethrowAs } from '../problem.ts';
import { type Bytes, blobBytes, readRange } from './bytes.ts';
import { csvText } from './cells.ts';
import { delimitedSource } from './delimited.ts';
import { inMegabytes, limits } from './limits.ts';
import type { Source } from './source.ts';
import { openText, readHead } from './text-stream.ts';

async function readSheets(archive: Uint8Array<ArrayBuffer>) {
  let unpacked = 0;
  let isWorkbook = false;
  // Only lists the entries.
  unzipSync(archive, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      isWorkbook ||= name === 'xl/workbook.xml';
      return false;
    },
  });
  if (!isWorkbook)
    fail('not_a_table', 'This zip archive is not an .xlsx workbook.', 'Unpack it, or save the table as CSV.');
  if (unpacked > limits.unpackedWorkbook) {
    fail(
      'past_limit',
      `The workbook unpacks to more than ${inMegabytes(limits.unpackedWorkbook)}.`,
      'Save the sheet as CSV.',
    );
  }
  return readWorkbook(archive.buffer, { parseNumber: (digits) => String(Number(digits)) });
}

/** The sheet that the settings name, or else every sheet with content. A sheet is read as CSV is, titles and all. */
export async function sheetSources(file: Bytes, settings: Settings): Promise<Source[]> {
  const all = await readSheets(await readRange(file, 0, file.size)).catch(
    rethrowAs('malformed', 'The workbook is damaged or cut short', 'Save it again.'),
  );
  const sheets = all.map(({ sheet }) => sheet);
  const { sheet: wanted } = settings;
  const named = wanted && (all.find(({ sheet }) => sheet === wanted) ?? all[Number(wanted) - 1]);
  if (wanted && !named)
    fail('bad_setting', `There is no sheet "${wanted}".`, `The sheets are: ${sheets.join(', ')}.`);
  const chosen = named ? [named] : all.filter(({ data }) => data.length > 0);
  if (chosen.length === 0) fail('empty', 'The workbook is empty.');

  const dialect = { ...settings.dialect, delimiter: ',', quote: '"' };
  return Promise.all(
    chosen.map(async ({ sheet, data }): Promise<Source> => {
      const csv = blobBytes(new Blob([csvText(data)]), file.name);
      const text = await openText(csv, await readHead(csv), 'utf-8');
      return {
        ...delimitedSource(text, { dialect, encoding: 'utf-8' }),
        describe: () => ({ name: file.name, size: file.size, format: 'xlsx', sheet, sheets }),
      };
    }),
  );
}
