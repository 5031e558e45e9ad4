import { examine } from '../../../engine/local.ts';
import { ProblemError } from '../../../engine/problem.ts';
import { toCsv } from '../../../report/csv.ts';
import { firstView } from '../../../views/defaults.ts';

/** Of two classes, the index of the one that the evaluator would make positive in a file, or else 0. */
export function likelyPositive(names: readonly string[], counts: readonly number[][]): number {
  const lines = counts.flatMap((line, actual) =>
    line.map((count, predicted) => [names[actual] ?? '', names[predicted] ?? '', count]),
  );
  const table = toCsv([['actual', 'predicted', 'count'], ...lines]);
  try {
    const { positive = '' } = examine('evaluateCsv', table).summary(firstView);
    return Math.max(0, names.indexOf(positive));
  } catch (error) {
    if (error instanceof ProblemError) return 0;
    throw error;
  }
}
