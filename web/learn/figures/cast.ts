import type { Outcome } from '../../views/overview/matrix/matrix.ts';
import type { Sides } from '../../views/overview/sentences.ts';
import type { Shape } from './shapes.ts';

/** The two classes' names, and how their cases are drawn. */
export type Cast = Record<keyof Sides, { name: string; shape: Shape }>;

export function castOf({ positive, negative }: Sides): Cast {
  return { positive: { name: positive, shape: 'dot' }, negative: { name: negative, shape: 'ring' } };
}

export function outcomeOf({ positive, flagged }: { positive: boolean; flagged: boolean }): Outcome {
  return positive ? (flagged ? 'tp' : 'fn') : flagged ? 'fp' : 'tn';
}
