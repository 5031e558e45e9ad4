import { expect, test } from 'vitest';
import {
  formatBytes,
  formatCount,
  formatDecimal,
  formatInterval,
  formatPercent,
  formatScore,
  formatSigned,
  formatThreshold,
  shortened,
} from '../../../web/ui/format.ts';

test.each([
  [0.95614, '95.6%', '0.956'],
  [1, '100.0%', '1.000'],
  [0, '0.0%', '0.000'],
  [0.9997, '99.97%', '0.9997'],
  [1 - 1e-9, '>99.999%', '>0.99999'],
  [0.0002, '0.02%', '0.0002'],
  [1e-9, '<0.001%', '<0.00001'],
  [-1e-9, '>-0.001%', '>-0.00001'],
  [-1 + 1e-9, '<-99.999%', '<-0.99999'],
  [Infinity, '∞', '∞'],
])('%s reads %s or %s', (value, percent, decimal) => {
  expect([formatPercent(value), formatDecimal(value)]).toEqual([percent, decimal]);
});

test('no imperfect figure reads as perfect, and nothing reads as zero', () => {
  for (let gap = 0.1; gap > 1e-15; gap /= 1.7) {
    for (const value of [gap, 1 - gap]) {
      expect(formatPercent(value)).not.toMatch(/^(0|100)\.0*%/);
      expect(formatDecimal(value)).not.toMatch(/^[01]\.0*$/);
      expect(formatScore(value)).not.toMatch(/^[01]$/);
    }
  }
});

test('counts are grouped, and small weights keep their digits', () => {
  expect([999, 1234567, 1234.567, 0.000314159].map(formatCount)).toEqual([
    '999',
    '1,234,567',
    '1,234.57',
    '0.000314',
  ]);
});

test('intervals and differences keep their signs readable', () => {
  expect(formatInterval([0.784, 0.963], formatPercent)).toBe('78.4–96.3%');
  expect(formatInterval([-0.02, 0.031])).toBe('-0.020 to 0.031');
  expect([0.012, -0.012, 0].map((value) => formatSigned(value))).toEqual(['+0.012', '-0.012', '0.000']);
});

test('the ends of a narrow interval read apart', () => {
  expect(formatInterval([0.78192, 0.78218], formatPercent)).toBe('78.19–78.22%');
  expect(formatInterval([0.9685852, 0.9685876], formatPercent)).toBe('96.8585–96.8588%');
});

test('a threshold reads back as the same number', () => {
  for (const threshold of [0.1 + 0.2, 1e-300, -Infinity])
    expect(Number(formatThreshold(threshold))).toBe(threshold);
});

test('sizes take a unit, and long text is cut between letters', () => {
  expect([0, 840, 1_234_567].map(formatBytes)).toEqual(['0 bytes', '840 bytes', '1.2 MB']);
  expect(shortened('🐕🐕🐕🐕', 3)).toBe('🐕🐕…');
});
