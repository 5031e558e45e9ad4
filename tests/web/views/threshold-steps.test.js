import { expect, test } from 'vitest';
import { snapped, stepFor } from '../../../web/views/overview/threshold-steps.ts';

test('slider steps suit the range and land on round numbers', () => {
  expect(
    [
      [0, 1],
      [-8, 13],
      [0, 3e-7],
    ].map(stepFor),
  ).toEqual([0.001, 0.1, 1e-9]);
  expect(snapped(0.1 + 0.2, 0.001)).toBe(0.3);
  expect(snapped(0.7, 0.1, Math.floor)).toBe(0.7);
});
