import { once } from 'node:events';
import type { CellChoice } from '#core';
import type { Ready } from '../engine/loaded.ts';
import { toCsv } from '../report/csv.ts';
import { plainLines } from '../report/plain-text.ts';
import type { Report } from '../report/report.ts';
import { listAllRows } from '../views/rows/listing.ts';
import { type Arguments, type Option, UsageError } from './arguments.ts';

export const formatOptions = {
  json: { help: 'the report as JSON' },
  markdown: { help: 'as Markdown' },
  html: { help: 'as one HTML file with charts' },
  sklearn: { help: "in the layout of scikit-learn's classification report" },
  rows: { takes: 'WHICH', help: "as CSV, the rows of: mistakes, tp, fp, fn, tn or 'ACTUAL->PREDICTED'" },
} satisfies Record<string, Option>;

type Format = keyof typeof formatOptions;
type Print = (report: Report, ready: Ready) => Promise<void>;

/** Loaded when needed, since the HTML report brings the charts with it. */
const renderers = {
  text: async (report: Report) =>
    (await import('../report/text.ts')).toText(report, process.stdout.columns || undefined),
  json: async (report: Report) => (await import('../report/json.ts')).toJson(report),
  markdown: async (report: Report) => (await import('../report/markdown.ts')).toMarkdown(report),
  html: async (report: Report) => (await import('../report/html.ts')).toHtml(report),
  sklearn: async (report: Report) => (await import('../report/scikit-learn.ts')).toScikitLearn(report),
};

function cellChoice(which: string, classes: string[]): CellChoice {
  if (which === 'mistakes') return {};
  if (which === 'tp' || which === 'fp' || which === 'fn' || which === 'tn') return { outcome: which };
  for (const [actual, name] of classes.entries()) {
    const predicted = which.startsWith(`${name}->`) ? classes.indexOf(which.slice(name.length + 2)) : -1;
    if (predicted >= 0) return { actual, predicted };
  }
  throw new UsageError(
    `--rows takes mistakes, tp, fp, fn, tn, or two classes as in '${classes[0]}->${classes[1]}'.`,
  );
}

async function printRows(which: string, report: Report, { questions }: Ready): Promise<void> {
  if (report.models.length > 1)
    throw new UsageError('--rows lists one model. Name it with --score or --predicted.');
  const filter = cellChoice(which, report.classes);
  let isFirst = true;
  for await (const { header, rows } of listAllRows(questions, (slice) =>
    questions.cellRows(report.options.view, filter, slice),
  )) {
    const csv = toCsv(isFirst ? [header, ...rows] : rows);
    isFirst = false;
    if (!process.stdout.write(process.stdout.isTTY ? plainLines(csv.replaceAll('\r\n', '\n')) : csv))
      await once(process.stdout, 'drain');
  }
}

export function printerOf(args: Arguments<Format>): Print {
  const given = (Object.keys(formatOptions) as Format[]).filter((name) => args.has(name));
  const [format = 'text', another] = given;
  if (another) throw new UsageError(`Give only one of --${given.join(' and --')}.`);
  if (format === 'rows') return (report, ready) => printRows(args.text('rows') ?? '', report, ready);
  return async (report) => console.log((await renderers[format](report)).trimEnd());
}
