import type { Point } from 'chart.js';
import type { OperatingPoint } from '#core';
import { formatCount, formatDecimal, formatPercent, formatThreshold } from '../../ui/format.ts';
import type { PlainTable } from '../../ui/tables/columns.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Mark } from '../marks.ts';
import type { Axis } from '../parts.ts';

export type Quantity = Exclude<keyof OperatingPoint, 'outcomes'>;

/** How each quantity of an operating point is named and written, in charts and tables alike. */
export const quantities: Record<Quantity, { name: string; format: (value: number) => string }> = {
  threshold: { name: 'Threshold', format: formatThreshold },
  recall: { name: 'Recall', format: formatPercent },
  specificity: { name: 'Specificity', format: formatPercent },
  precision: { name: 'Precision', format: formatPercent },
  npv: { name: 'NPV', format: formatPercent },
  f1: { name: 'F1', format: formatDecimal },
  lift: { name: 'Lift', format: (lift) => lift.toFixed(2) },
  flagged: { name: 'Flagged', format: formatPercent },
  cost: {
    name: 'Cost per case',
    format: (cost) => (cost >= 100 || cost === 0 ? formatCount(Math.round(cost)) : cost.toPrecision(3)),
  },
};

export function quantityText(point: OperatingPoint, quantity: Quantity): string {
  const value = point[quantity];
  return value === null ? 'undefined' : quantities[quantity].format(value);
}

export const percentAxis = (title: string): Axis => ({
  title,
  min: 0,
  max: 1,
  step: 0.2,
  tick: (share) => formatPercent(share, 0),
});

/** One chart point for each operating point, with a gap where a quantity is undefined. */
export function seriesOf(points: readonly OperatingPoint[], x: Quantity, y: Quantity): Point[] {
  return points.map((point) => ({ x: point[x] ?? Number.NaN, y: point[y] ?? Number.NaN }));
}

export function tooltipOf(points: readonly OperatingPoint[], shown: readonly Quantity[]) {
  return (_series: number, index: number): string[] => {
    const point = points[index];
    return point ? shown.map((one) => `${quantities[one].name}: ${quantityText(point, one)}`) : [];
  };
}

export function tableOf(points: readonly OperatingPoint[], shown: readonly Quantity[]): () => PlainTable {
  return () => ({
    header: shown.map((one) => quantities[one].name),
    rows: points.map((point) => shown.map((one) => point[one])),
  });
}

/** A dot where the predictions in force stand. */
export function dotAt(point: OperatingPoint, x: Quantity, y: Quantity, theme: Theme): Mark[] {
  const [across, up] = [point[x], point[y]];
  return across === null || up === null ? [] : [{ kind: 'dot', x: across, y: up, colour: theme.ink }];
}
