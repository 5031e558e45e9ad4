import type { Figure } from '#core';
import type { Report } from '../report/report.ts';
import { toNumber, UsageError } from './arguments.ts';

const comparisons: Record<string, (value: number, bound: number) => boolean> = {
  '>=': (value, bound) => value >= bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '<': (value, bound) => value < bound,
};

interface Requirement {
  text: string;
  model: string | undefined;
  metric: string;
  pick(figure: Figure): number | null | undefined;
  holds(value: number): boolean;
}

/** `[MODEL:]METRIC[.low|.high] >= BOUND`, with any of the four comparisons. */
export function parseRequirement(text: string): Requirement {
  const [, model, metric, end, sign = '', bound = ''] =
    /^(?:(.+):)?\s*(\w+)(?:\.(low|high))?\s*([<>]=?)(.+)$/.exec(text) ?? [];
  const compare = comparisons[sign];
  if (!metric || !compare)
    throw new UsageError(`--require needs a check such as 'recall>=0.9', in quotes, not "${text}".`);
  const limit = toNumber(bound, `--require '${text}'`);
  return {
    text,
    model,
    metric,
    pick: (figure) => (end ? figure.ci?.[end === 'low' ? 0 : 1] : figure.value),
    holds: (value) => compare(value, limit),
  };
}

/** A line for each model that fails the check. An undefined figure fails. */
export function failures(report: Report, { text, model, metric, pick, holds }: Requirement): string[] {
  const models = report.models.filter(({ name }) => model === undefined || name === model);
  if (models.length === 0) {
    throw new UsageError(
      `There is no model "${model}". The models are: ${report.models.map(({ name }) => name).join(', ')}.`,
    );
  }
  const known = new Set(models.flatMap(({ metrics }) => Object.keys(metrics)));
  if (!known.has(metric))
    throw new UsageError(`This report has no figure "${metric}". It has: ${[...known].join(', ')}.`);
  return models.flatMap(({ name, metrics }) => {
    const figure = metrics[metric];
    const value = figure && pick(figure);
    if (typeof value === 'number' && holds(value)) return [];
    const why = figure?.reason ?? figure?.no_ci ?? '';
    return [
      `Failed ${text}: for ${name} it is ${value ?? 'undefined'}.${typeof value === 'number' ? '' : ` ${why}`}`,
    ];
  });
}
