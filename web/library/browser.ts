import { openHere } from '../engine/open-here.ts';
import type { Report } from '../report/report.ts';
import { type Arrays, evaluateWith, inputOf, type Options } from './evaluate.ts';

export * from './shared.ts';

/**
 * Evaluates columns, a file, or several files, on the calling thread.
 * @throws ProblemError for bad input, and ChoiceNeeded where the input does not settle something.
 */
export async function evaluate(input: Arrays | Blob | Blob[], options: Options = {}): Promise<Report> {
  return evaluateWith(openHere, [input].flat().map(inputOf), options);
}
