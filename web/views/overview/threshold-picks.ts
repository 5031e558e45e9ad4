// Turn presses on a chart into thresholds. Without `onThreshold`, as in a saved report, they give no handler.
import type { Picked } from '../../charts/live-chart.ts';
import { thresholdNear } from './threshold-steps.ts';

type OnThreshold = ((threshold: number) => void) | undefined;

/** For a chart whose x is the threshold. */
export function pickingAlong(range: readonly [number, number], onThreshold: OnThreshold) {
  return onThreshold && (({ x }: Picked) => onThreshold(thresholdNear(x, range)));
}

/** For a chart whose points each have a threshold. */
export function pickingPoints(thresholdAt: (index: number) => number | undefined, onThreshold: OnThreshold) {
  const pick = ({ nearest }: Picked) => {
    const threshold = nearest && thresholdAt(nearest.index);
    if (threshold !== undefined && !Number.isNaN(threshold)) onThreshold?.(threshold);
  };
  return onThreshold && pick;
}
