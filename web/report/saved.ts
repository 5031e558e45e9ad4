import { fail } from '../engine/problem.ts';
import { lightTheme } from '../ui/theme.ts';
import { fromJson } from './json.ts';
import { type ModelReport, type Report, reportFormat } from './report.ts';
import { allSections } from './sections/outline.ts';

/** How `toJson` starts. The first line of JSON Lines would end in a brace. */
const opening = /^\s*\{(?![^\n]*\}\s*\n\s*\{)\s*"format"\s*:\s*\d+\s*,\s*"(version|task)"/;
const headBytes = 1 << 16;
/** Up to this size any JSON object is looked at, in case another program has reordered a report's keys. */
const smallBytes = 8 << 20;

/** PowerShell's `>` writes UTF-16. */
async function textOf(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

function parsed(text: string): Partial<Record<keyof Report, unknown>> | undefined {
  try {
    return fromJson(text) as object;
  } catch {
    return undefined;
  }
}

function hasNumbers({ metrics, confusion = [] }: ModelReport): boolean {
  const figures = Object.values(metrics).flatMap(({ value, ci = [] }) => [value === null ? 0 : value, ...ci]);
  const isNumber = (value: unknown) => typeof value === 'number';
  return (
    figures.every(isNumber) &&
    confusion.every((row) => row.length === confusion.length && row.every(isNumber))
  );
}

/** Writing out every table and chart reads all that the page will. */
function isWhole(report: Report): boolean {
  try {
    const drawings = allSections(report).flatMap(({ blocks }) =>
      blocks.flatMap((block) => (block.kind === 'figures' ? block.figures : [])),
    );
    for (const drawing of drawings) if (typeof drawing === 'function') drawing(lightTheme);
    return report.options.view.model in report.models && report.models.every(hasNumbers);
  } catch {
    return false;
  }
}

/** The report in a file, or nothing if the file is anything else. Fails if it is a report that can't be shown. */
export async function readSavedReport(file: Blob): Promise<Report | undefined> {
  const head = await textOf(file.slice(0, headBytes));
  const startsAsOne = opening.test(head);
  if (!startsAsOne && !(file.size <= smallBytes && /^\s*\{/.test(head))) return undefined;

  const document = parsed(await textOf(file));
  const { format, models } = document ?? {};
  const isMarked = typeof format === 'number' || (typeof format === 'string' && Array.isArray(models));
  if (!startsAsOne && !isMarked) return undefined;
  if (document && format !== reportFormat) {
    fail(
      'not_a_table',
      `This is a saved report of format ${JSON.stringify(format)}, and this release of Hit & Miss reads format ${reportFormat}.`,
      'Open it in a newer release, or evaluate the predictions again.',
    );
  }
  if (!document || !isWhole(document as Report)) {
    const fault = document
      ? 'parts of it are missing or have been changed'
      : 'it is cut short, or is no longer JSON';
    fail('not_a_table', `This saved report is damaged: ${fault}.`, 'Evaluate the predictions again.');
  }
  return document as Report;
}
