import type { Settings } from '#core';
import type { Loaded } from '../engine/loaded.ts';
import { ProblemError, toProblem } from '../engine/problem.ts';
import { readyOrThrow } from '../engine/ready.ts';
import { blobBytes } from '../engine/sources/bytes.ts';
import { isList } from '../engine/sources/cells.ts';
import type { Input } from '../engine/sources/open-input.ts';
import { buildReport } from '../report/build.ts';
import type { Report, ReportChoices } from '../report/report.ts';

/**
 * Equally long columns. `truth`, `predicted`, `score`, `weight` and `count` have those roles; the role of any
 * other name is guessed as a header's is. A cell may be an array of per-class scores.
 */
export type Arrays = Record<string, ArrayLike<unknown>>;

export interface Options extends ReportChoices {
  /** What the command's options fix about the input, such as `{ truth: ['diagnosis'], positive: 'ill' }`. */
  settings?: Settings;
}

function settingsFor(arrays: Arrays): Settings {
  const named = (role: string) => (role in arrays ? role : undefined);
  const listed = (role: string) => (role in arrays ? [role] : undefined);
  const roles = ['truth', 'predicted', 'score', 'weight', 'count'];
  // Naming one model's columns would leave out every other model.
  const onlyRoles = Object.keys(arrays).every((name) => roles.includes(name));
  const model = onlyRoles ? { predicted: listed('predicted'), score: listed('score') } : {};
  return { truth: listed('truth'), weight: named('weight'), count: named('count'), ...model };
}

export function inputOf(given: Arrays | Blob): Input {
  if (given instanceof Blob) return blobBytes(given, given instanceof File ? given.name : 'data');
  if (given instanceof Object && !isList(given)) return { name: 'arrays', arrays: given };
  throw new TypeError('evaluate takes an object of arrays, a File or Blob, or in Node a path.');
}

export async function evaluateWith<Given extends Input | string>(
  open: (inputs: Given[], settings: Settings) => Promise<Loaded>,
  inputs: Given[],
  options: Options,
): Promise<Report> {
  const [first] = inputs;
  const implied =
    inputs.length === 1 && first instanceof Object && 'arrays' in first ? settingsFor(first.arrays) : {};
  const settings = { ...implied, ...options.settings };
  const ready = readyOrThrow(await open(inputs, settings));
  try {
    return await buildReport(ready, { ...options, settings });
  } catch (error) {
    throw new ProblemError(toProblem(error));
  } finally {
    ready.close();
  }
}
