import type { Conditions, Goal, OutOfBag, View } from '#core';
import type { Watching } from '../../engine/bootstrap.ts';
import type { Questions } from '../../engine/questions.ts';

export type NewDataEstimate = Omit<OutOfBag, 'thresholds' | 'left_out' | 'done' | 'wanted'> & {
  resamples: number;
  /** Those on which a threshold could meet the goal. */
  usable_resamples: number;
};

interface Pacing extends Watching {
  /** Awaited before each slice. */
  giveWay?: () => Promise<void>;
}

/** The out-of-bag estimate, asked for in slices so that other questions are answered in between. */
export async function expectOnNewData(
  questions: Questions,
  view: View,
  goal: Goal,
  conditions: Conditions,
  { signal, onProgress, giveWay }: Pacing = {},
): Promise<NewDataEstimate> {
  let bag: OutOfBag | null = null;
  do {
    await giveWay?.();
    signal?.throwIfAborted();
    bag = await questions.outOfBag(view, goal, conditions, bag);
    onProgress?.(bag.done / bag.wanted);
  } while (bag.done < bag.wanted);
  const { expected, threshold_range, reason, done, thresholds } = bag;
  return { expected, threshold_range, reason, resamples: done, usable_resamples: thresholds.length };
}
