import type { Comparison, Summary } from '#core';
import { formatCount, formatCounted, listed, quoted } from '../../ui/format.ts';
import { metricFormat } from '../../ui/metrics.ts';
import { comparisonOf, rankingId, standings } from './standings.ts';

const mostNamed = 3;

function named(names: string[]): string {
  if (names.length > mostNamed) return `${formatCount(names.length)} of the others`;
  return listed(names.map(quoted));
}

/** Which model leads. */
export function leaderOf(summary: Summary): string {
  const id = rankingId(summary);
  const ranked = standings(summary).map((index) => summary.models[index]);
  const best = ranked[0]?.metrics[id]?.value ?? Number.NaN;
  const leaders = ranked.flatMap((model) => (model?.metrics[id]?.value === best ? [model.name] : []));
  const who = leaders.length > mostNamed ? formatCounted(leaders.length, 'model') : named(leaders);
  const figure = id === 'roc_auc' ? 'ROC AUC' : 'accuracy';
  return `${who} ${leaders.length > 1 ? 'share' : 'has'} the highest ${figure}, ${metricFormat(id)(best)}.`;
}

/** Whether that lead is more than luck. */
export function leadTested(summary: Summary, comparisons: readonly Comparison[]): string {
  const [leader = 0, ...others] = standings(summary);
  const pairs = others.flatMap((other) => comparisonOf(comparisons, [leader, other]) ?? []);
  const id = rankingId(summary);
  const tested = pairs.filter((pair) => pair[id]?.p !== undefined);
  if (tested.length === 0) return pairs[0]?.[id]?.reason ?? pairs[0]?.reason ?? '';
  const beaten = tested.filter((pair) => pair[id]?.better === 'a').map(({ b }) => b);
  const close = tested.filter((pair) => !pair[id]?.better).map(({ b }) => b);
  const name = quoted(summary.models[leader]?.name);
  return [
    beaten.length > 0 && `By that figure ${name} is better than ${named(beaten)}.`,
    close.length > 0 &&
      `${beaten.length > 0 ? 'This test set can’t tell it' : `By that figure this test set can’t tell ${name}`} apart from ${named(close)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Where two models' answers part. */
export function disagreementOf({ a, b, rows, agreement }: Comparison): string {
  if (!agreement) return '';
  const { both, only_a, only_b, neither } = agreement;
  return (
    `On the ${formatCounted(rows, 'row')} that both have, only ${quoted(a)} is right in ${formatCounted(only_a, 'case')} ` +
    `and only ${quoted(b)} in ${formatCount(only_b)}; both are right in ${formatCount(both)} and neither in ${formatCount(neither)}.`
  );
}

/** Why parts of a comparison are missing. */
export function gapsOf({ reason, roc_auc, accuracy }: Comparison): string {
  // Without pairs the verdict gives the reason.
  const reasons = accuracy ? [reason, roc_auc?.reason, accuracy.reason] : [];
  return [...new Set(reasons)].filter(Boolean).join(' ');
}
