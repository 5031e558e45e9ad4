import type { CellChoice, ModelSummary, Summary } from '#core';
import { formatCount, formatCounted, quoted } from '../../ui/format.ts';
import { sidesOf } from '../overview/sentences.ts';

export const outcomeTitles = {
  fn: 'False negatives',
  fp: 'False positives',
  tp: 'True positives',
  tn: 'True negatives',
};

export function cellTitle({ classes }: Summary, { outcome, actual, predicted }: CellChoice): string {
  if (outcome) return outcomeTitles[outcome];
  const [was, said] = [actual, predicted].map((index) => index !== undefined && quoted(classes[index]));
  if (was && said) return `${was} predicted as ${said}`;
  if (was) return `Mistakes on ${was}`;
  return said ? `Wrongly predicted as ${said}` : 'All mistakes';
}

function takenFor(count: number, actual: string | undefined, predicted: string | undefined): string {
  const cases = `${formatCounted(count, 'case')} of ${quoted(actual)}`;
  return actual === predicted
    ? `The model gets ${cases} right.`
    : `The model takes ${cases} for ${quoted(predicted)}.`;
}

/** How large the part of the matrix is. */
export function cellSentence(summary: Summary, model: ModelSummary, cell: CellChoice): string {
  const { outcome, actual, predicted } = cell;
  const { outcomes, confusion, report, total, metrics } = model;
  const { classes, task } = summary;
  const sides = sidesOf(summary);
  if (outcome && outcomes && sides) {
    const side = (isPositive: boolean) => (isPositive ? sides.positive : sides.negative);
    return takenFor(
      outcomes[outcome],
      side(outcome === 'tp' || outcome === 'fn'),
      side(outcome.endsWith('p')),
    );
  }
  if (actual !== undefined && predicted !== undefined) {
    const count = confusion?.[actual]?.[predicted];
    return count === undefined
      ? `${cellTitle(summary, cell)}.`
      : takenFor(count, classes[actual], classes[predicted]);
  }
  const index = actual ?? predicted;
  const own = report.classes[index ?? -1]?.outcomes;
  if (own) {
    const name = quoted(classes[index ?? -1]);
    return actual === undefined
      ? `The model wrongly answers ${name} for ${formatCounted(own.fp, 'case')}.`
      : `The model misses ${formatCount(own.fn)} of ${formatCounted(own.tp + own.fn, 'case')} of ${name}.`;
  }
  const wrong = outcomes ? outcomes.fp + outcomes.fn : total * (1 - (metrics.accuracy?.value ?? 0));
  const share = `${wrong === 0 ? 'none' : formatCount(wrong)} of ${formatCounted(total, 'case')}`;
  return task === 'multilabel' && !outcomes
    ? `The model gets some label wrong in ${share}.`
    : `The model gets ${share} wrong.`;
}
