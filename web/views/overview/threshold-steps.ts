import { within } from '../../ui/numbers.ts';

/** A power of ten that cuts the range into some hundreds of steps. */
export function stepFor([low, high]: readonly [number, number]): number {
  return Number(`1e${Math.floor(Math.log10(high / 200 - low / 200))}`);
}

/** The nearest multiple of such a step, as a person would type it: 0.3, not 0.30000000000000004. */
export function snapped(value: number, step: number, round = Math.round): number {
  return Number((round(Number((value / step).toPrecision(15))) * step).toPrecision(15));
}

/** The threshold for a pointer at this place on an axis of scores. */
export function thresholdNear(score: number, range: readonly [number, number]): number {
  return snapped(within(score, ...range), stepFor(range));
}
