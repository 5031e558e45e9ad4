import type { ReportChoices } from '../report/report.ts';
import type { Arguments, Option } from './arguments.ts';

export const analysisOptions = {
  threshold: { takes: 'T', help: "in the file's own units" },
  beta: { takes: 'B', help: 'how much more recall counts than precision in F-beta (2)' },
  'top-k': { takes: 'K', help: 'for top-k accuracy' },
} satisfies Record<string, Option>;

export function choicesOf(args: Arguments<keyof typeof analysisOptions>): ReportChoices {
  return {
    threshold: args.number('threshold'),
    view: { beta: args.number('beta'), top_k: args.integer('top-k', 1, 1e6) },
  };
}
