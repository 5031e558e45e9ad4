import type { ReportChoices } from '../report/report.ts';
import { type Arguments, type Option, UsageError } from './arguments.ts';
import { parseBinning, parseConditions, parseGoal } from './decision-options.ts';

export const analysisOptions = {
  threshold: { takes: 'T', help: "in the file's own units" },
  choose: { takes: 'GOAL', help: "tune it: f1, f2, youden, corner, 'recall>=0.9', top=100, cost" },
  costs: { takes: 'MISS:ALARM', help: 'of a miss and of a false alarm, as in 5:1' },
  prevalence: { takes: 'P', help: 'where the model will be used, as in 0.01 or 1%' },
  beta: { takes: 'B', help: 'how much more recall counts than precision in F-beta (2)' },
  'top-k': { takes: 'K', help: 'for top-k accuracy' },
  bins: { takes: 'N', help: 'for calibration (10); N:equal-count for bins of equal size' },
  group: { takes: 'COL', help: 'figures for each value of this column' },
  'group-bins': { takes: 'N', help: 'bins for a numeric --group; 0 keeps every value' },
  bootstrap: { takes: 'N', help: 'intervals for the other figures, from N resamples' },
  cluster: { takes: 'COL', help: 'resample whole clusters, such as patients' },
  seed: { takes: 'S', help: 'of the resampling (1)' },
} satisfies Record<string, Option>;

type Name = keyof typeof analysisOptions;

export function choicesOf(args: Arguments<Name>): ReportChoices {
  const parsed = <T>(name: Name, parse: (text: string) => T) => args.all(name)?.map(parse)[0];
  if (args.has('threshold') && args.has('choose'))
    throw new UsageError('Give only one of --threshold and --choose.');
  if (args.has('group-bins') && !args.has('group')) throw new UsageError('--group-bins needs --group.');
  const conditions = { costs: args.text('costs'), prevalence: args.text('prevalence') };
  const resampling = {
    resamples: args.integer('bootstrap', 100, 50_000),
    seed: args.integer('seed', 0, 2 ** 32 - 1),
  };
  const resamples = args.has('bootstrap') || args.has('cluster') || args.has('seed');
  return {
    view: { beta: args.number('beta'), top_k: args.integer('top-k', 1, 1e6), cluster: args.text('cluster') },
    threshold: args.number('threshold'),
    goal: parsed('choose', parseGoal),
    conditions: args.has('costs') || args.has('prevalence') ? parseConditions(conditions) : undefined,
    binning: parsed('bins', parseBinning),
    group: parsed('group', (column) => ({ column, bins: args.integer('group-bins', 0, 1000) })),
    bootstrap: resamples ? resampling : undefined,
  };
}
