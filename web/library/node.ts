import { openFiles } from '../engine/node/open.ts';
import type { Report } from '../report/report.ts';
import { type Arrays, evaluateWith, inputOf, type Options } from './evaluate.ts';

export * from './shared.ts';

/**
 * Evaluates columns, a file, or several files. A string is a path.
 * @throws ProblemError for bad input, and ChoiceNeeded where the input does not settle something.
 */
export async function evaluate(
  input: Arrays | Blob | string | (Blob | string)[],
  options: Options = {},
): Promise<Report> {
  const inputs = [input].flat().map((one) => (typeof one === 'string' ? one : inputOf(one)));
  return evaluateWith(openFiles, inputs, options);
}
