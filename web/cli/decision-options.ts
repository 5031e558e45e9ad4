// Goals, conditions and bins as they are written on the command line. The core checks their ranges.

import type { Aim, Binning, Conditions, Goal } from '#core';
import { fail } from '../engine/problem.ts';
import { shifted } from '../ui/numbers.ts';
import { defaultConditions } from '../views/defaults.ts';

const number = String.raw`(\d*\.?\d+(?:e[+-]?\d+)?)`;

const goalForms: [Aim, string][] = [
  ['f1', 'f1'],
  ['f_beta', `f${number}`],
  ['youden', 'youden'],
  ['corner', 'corner'],
  ['recall', `(?:recall|sensitivity)>=${number}(%?)`],
  ['precision', `(?:precision|ppv)>=${number}(%?)`],
  ['specificity', `specificity>=${number}(%?)`],
  ['top_k', String.raw`top[=-]?(\d+)`],
  ['cost', 'costs?'],
];

const matchWhole = (form: string, text: string) =>
  text.replaceAll(' ', '').match(new RegExp(`^${form}$`, 'i'));

const read = ([, digits = '0', percent]: RegExpMatchArray) =>
  percent ? shifted(Number(digits), -2) : Number(digits);

export function parseGoal(text: string): Goal {
  for (const [aim, form] of goalForms) {
    const match = matchWhole(form, text);
    if (match) return { aim, value: read(match) };
  }
  const forms = 'f1, f2, youden, corner, recall>=0.9, precision>=0.9, specificity>=0.9, top=100 or cost';
  return fail('bad_setting', `"${text}" is not a way to choose a threshold.`, `Write ${forms}.`);
}

/** `costs` is "5:1" for a miss that costs five false alarms; `prevalence` is "0.01" or "1%". */
export function parseConditions({ costs, prevalence }: { costs?: string; prevalence?: string }): Conditions {
  const conditions = { ...defaultConditions };
  if (costs !== undefined) {
    const remedy = 'Write the cost of a miss and that of a false alarm, as in 5:1.';
    const [, miss, falseAlarm] =
      matchWhole(`${number}:${number}`, costs) ?? fail('bad_setting', `"${costs}" is not two costs.`, remedy);
    conditions.miss_cost = Number(miss);
    conditions.false_alarm_cost = Number(falseAlarm);
  }
  if (prevalence !== undefined) {
    const match = matchWhole(`${number}(%?)`, prevalence);
    conditions.prevalence = read(
      match ?? fail('bad_setting', `"${prevalence}" is not a prevalence.`, 'Write 0.01 or 1%.'),
    );
  }
  return conditions;
}

/** "15" or "15:equal-count". */
export function parseBinning(text: string): Binning {
  const [, bins, kind] =
    text.match(/^(\d{1,6})(?::equal-(width|count))?$/) ??
    fail('bad_setting', `"${text}" is not a number of bins.`, 'Write 10, or 10:equal-count.');
  return { kind: kind === 'count' ? 'equal_count' : 'equal_width', bins: Number(bins) };
}
