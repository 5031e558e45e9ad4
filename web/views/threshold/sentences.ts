import type { Conditions, Goal, ThresholdEffect } from '#core';
import { quantities } from '../../charts/decisions/point-series.ts';
import {
  formatCount,
  formatCounted,
  formatInterval,
  formatPercent,
  formatScore,
  formatThreshold,
  uncapitalised,
} from '../../ui/format.ts';
import { shifted } from '../../ui/numbers.ts';
import { outcomesSentence } from '../overview/sentences.ts';
import type { NewDataEstimate } from './out-of-bag.ts';

const typedPercent = (share: number) => `${shifted(share, 2)}%`;

/** To one decimal, unless that would turn a few cases into none. */
const roughly = (count: number) => Number(count < 1 ? count.toPrecision(2) : count.toFixed(1));

/** "the best F1", "a recall of at least 90%". */
export function goalText({ aim, value }: Goal, { miss_cost, false_alarm_cost }: Conditions): string {
  switch (aim) {
    case 'f1':
      return 'the best F1';
    case 'f_beta':
      return `the best F${value}`;
    case 'youden':
      return 'the best Youden’s J';
    case 'corner':
      return 'the point nearest the corner of the ROC curve';
    case 'top_k':
      return `the top ${formatCounted(value, 'case')}`;
    case 'cost':
      return `the lowest cost, at ${miss_cost} for a miss and ${false_alarm_cost} for a false alarm`;
    default:
      return `a ${aim} of at least ${typedPercent(value)}`;
  }
}

export function effectSentence(
  effect: ThresholdEffect,
  { prevalence }: Conditions,
  positive: string,
): string {
  const {
    point,
    per_thousand: { tp, fp, fn, tn },
    from_labels,
  } = effect;
  const perThousand = { tp: roughly(tp), fp: roughly(fp), fn: roughly(fn), tn: roughly(tn) };
  const does = outcomesSentence(prevalence === undefined ? point.outcomes : perThousand, positive);
  const how = from_labels ? 'With its own labels' : `At a threshold of ${formatThreshold(point.threshold)}`;
  const where =
    prevalence === undefined ? '' : `, in every 1,000 cases at ${typedPercent(prevalence)} prevalence,`;
  return `${how}${where} the model ${uncapitalised(does)}`;
}

export function predictiveSentence({ precision, npv }: ThresholdEffect, positive: string): string {
  if (precision.value === null) return 'No case is flagged.';
  const others =
    npv.value === null ? 'Every case is flagged.' : `Of the others, ${formatPercent(npv.value)} are not.`;
  return `Of the flagged cases, ${formatPercent(precision.value)} are “${positive}”. ${others}`;
}

export function costComparison({ cost_of_flagging_all, cost_of_flagging_none }: ThresholdEffect): string {
  const { format } = quantities.cost;
  return `Flag all: ${format(cost_of_flagging_all)}; none: ${format(cost_of_flagging_none)}`;
}

export function newDataSentence({
  reason,
  threshold_range,
  resamples,
  usable_resamples,
}: NewDataEstimate): string {
  if (!threshold_range) return reason ?? '';
  const unusable = resamples - usable_resamples;
  return [
    `Tuning on a test set flatters, so the threshold was tuned again on ${formatCount(resamples)} resamples and tried on the cases left out.`,
    `95% of those thresholds lay within ${formatInterval(threshold_range, formatScore)}.`,
    ...(unusable > 0
      ? [`On ${formatCount(unusable)} resamples the goal was out of reach, so expect less.`]
      : []),
  ].join(' ');
}
