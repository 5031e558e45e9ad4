import type { ThresholdSweep } from '#core';
import { seriesColour, type Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { type Axis, line, plot, type Series } from '../parts.ts';
import { percentAxis, type Quantity, quantities, seriesOf, tableOf, tooltipOf } from './point-series.ts';

const metrics = [
  { quantity: 'recall', borderDash: [] },
  { quantity: 'precision', borderDash: [] },
  { quantity: 'specificity', borderDash: [7, 3] },
  { quantity: 'f1', borderDash: [2, 2] },
] as const;

const thresholdAxis = ({ range: [min, max] }: ThresholdSweep): Axis => ({ title: 'Threshold', min, max });

function lineOf(
  sweep: ThresholdSweep,
  quantity: Quantity,
  colour: string,
  dash: readonly number[] = [],
): Series {
  // What a score gives as the threshold holds down to the next lower score.
  const stepped = sweep.every_score && 'after';
  const data = seriesOf(sweep.by_threshold, 'threshold', quantity);
  return line(quantities[quantity].name, data, colour, { stepped, borderDash: [...dash] });
}

export function metricsByThresholdChart(sweep: ThresholdSweep, theme: Theme): ChartDescription {
  const shown: Quantity[] = ['threshold', ...metrics.map(({ quantity }) => quantity)];
  const series = metrics.map(({ quantity, borderDash }, index) =>
    lineOf(sweep, quantity, seriesColour(theme, index), borderDash),
  );
  const tooltip = tooltipOf(sweep.by_threshold, shown);
  return {
    title: 'Metrics against the threshold',
    alt: 'Recall, precision, specificity and F1 at every threshold.',
    config: plot({ x: thresholdAxis(sweep), y: percentAxis(''), series, legend: true, tooltip }, theme),
    aspect: 2.3,
    table: tableOf(sweep.by_threshold, shown),
  };
}

export function costChart(sweep: ThresholdSweep, theme: Theme): ChartDescription {
  const shown: Quantity[] = ['threshold', 'cost', 'recall', 'specificity'];
  const y = { title: quantities.cost.name, min: 0 };
  const series = [lineOf(sweep, 'cost', theme.accent)];
  return {
    title: 'Cost against the threshold',
    alt: 'The mean cost of misses and false alarms at every threshold.',
    config: plot(
      { x: thresholdAxis(sweep), y, series, tooltip: tooltipOf(sweep.by_threshold, shown) },
      theme,
    ),
    table: tableOf(sweep.by_threshold, shown),
  };
}
