import { openHere } from '../../../engine/open-here.ts';
import { blobBytes } from '../../../engine/sources/bytes.ts';
import { toCsv } from '../../../report/csv.ts';
import { firstView } from '../../../views/overview/answers.ts';

/** Of two classes, the index of the one that the evaluator would make positive in a file, or else 0. */
export async function likelyPositive(names: readonly string[], counts: readonly number[][]): Promise<number> {
  const lines = counts.flatMap((line, actual) =>
    line.map((count, predicted) => [names[actual] ?? '', names[predicted] ?? '', count]),
  );
  const table = new Blob([toCsv([['actual', 'predicted', 'count'], ...lines])]);
  const loaded = await openHere([blobBytes(table, 'matrix.csv')], {});
  if (loaded.state !== 'ready') return 0;
  const { positive = '' } = await loaded.questions.summary(firstView);
  loaded.close();
  return Math.max(0, names.indexOf(positive));
}
