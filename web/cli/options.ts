import { analysisOptions } from './analysis-options.ts';
import type { Option } from './arguments.ts';
import { readingOptions, roleOptions } from './input-options.ts';
import { formatOptions } from './output.ts';

const outputOptions = {
  ...formatOptions,
  require: { takes: 'CHECK', repeats: true, help: "exit 1 unless it holds, as in 'recall>=0.9'" },
} satisfies Record<string, Option>;

const generalOptions = {
  help: { short: 'h', help: 'show this' },
  version: { short: 'v', help: 'show the version' },
} satisfies Record<string, Option>;

const servingOptions = {
  port: { takes: 'N', help: 'serve on this port instead of any free one' },
  'no-open': { help: 'only print the address' },
} satisfies Record<string, Option>;

export const pageOptions = { ...servingOptions, ...generalOptions };
export const reportOptions = {
  ...roleOptions,
  ...readingOptions,
  ...analysisOptions,
  ...outputOptions,
  ...generalOptions,
};
export type ReportOption = keyof typeof reportOptions;

function section(title: string, options: Record<string, Option>): string {
  const lines = Object.entries(options).map(
    ([name, { takes = '', help }]) => `  ${`--${name} ${takes}`.padEnd(24)}${help}`,
  );
  return [title, ...lines].join('\n');
}

export const help = [
  `Usage: hitmiss                            open the page in a browser
       hitmiss report FILE... [options]   evaluate predictions; - is standard input`,
  section('What is what (guessed unless given; COL is a header or a number from 1)', roleOptions),
  section('How the file is written (guessed unless given)', readingOptions),
  section('What to work out', analysisOptions),
  section('Output (a readable report unless chosen)', outputOptions),
  section('The page', servingOptions),
  section('Other', generalOptions),
  'Exit: 0 a report, 1 a --require check failed, 2 bad input or usage, 3 a choice is needed.',
].join('\n\n');
