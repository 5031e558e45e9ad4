import type { Comparison, Difference, Summary } from '#core';
import type { Pair } from './choices.ts';

export const testedIds = ['roc_auc', 'accuracy'] as const;
export type TestedId = (typeof testedIds)[number];

/** ROC AUC, which no threshold sways, unless fewer than two models have one. */
export function rankingId({ models }: Summary): TestedId {
  const ranked = models.filter(({ metrics }) => typeof metrics.roc_auc?.value === 'number');
  return ranked.length >= 2 ? 'roc_auc' : 'accuracy';
}

/** The models' indexes, the best first. */
export function standings(summary: Summary): number[] {
  const id = rankingId(summary);
  const values = summary.models.map(({ metrics }) => metrics[id]?.value ?? -1);
  return [...values.keys()].sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0));
}

function turned({ difference, a, b, ci, better, ...rest }: Difference): Difference {
  return {
    ...rest,
    difference: 0 - difference,
    a: b,
    b: a,
    ci: ci && [0 - ci[1], 0 - ci[0]],
    better: better && (better === 'a' ? 'b' : 'a'),
  };
}

/** The comparison of a pair, with its first model as `a`. */
export function comparisonOf(comparisons: readonly Comparison[], [a, b]: Pair): Comparison | undefined {
  const found = comparisons.find((one) => one.a_index === Math.min(a, b) && one.b_index === Math.max(a, b));
  if (!found || a < b) return found;
  const { roc_auc, accuracy, agreement } = found;
  return {
    ...found,
    a: found.b,
    b: found.a,
    a_index: a,
    b_index: b,
    roc_auc: roc_auc && turned(roc_auc),
    accuracy: accuracy && turned(accuracy),
    agreement: agreement && { ...agreement, only_a: agreement.only_b, only_b: agreement.only_a },
  };
}
