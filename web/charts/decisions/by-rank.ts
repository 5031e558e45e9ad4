import type { ThresholdSweep } from '#core';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import type { Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { guide, line, plot, points } from '../parts.ts';
import { percentAxis, type Quantity, seriesOf, tableOf, tooltipOf } from './point-series.ts';

const flaggedAxis = percentAxis('Share of all cases flagged');

export function precisionRecallAtPrevalenceChart(sweep: ThresholdSweep, theme: Theme): ChartDescription {
  const { by_rank, prevalence, average_precision } = sweep;
  const shown: Quantity[] = ['threshold', 'recall', 'precision'];
  // Flagging nothing has no precision, so the first real point's holds back to a recall of 0.
  const data = seriesOf(by_rank, 'recall', 'precision').with(0, { x: 0, y: by_rank[1]?.precision ?? 1 });
  const series = [
    line('Model', data, theme.accent, { stepped: 'after' }),
    guide(points([0, 1], [prevalence, prevalence]), theme),
  ];
  const axes = { x: percentAxis('Recall'), y: percentAxis('Precision') };
  return {
    title: `Precision and recall at ${formatPercent(prevalence)} prevalence`,
    alt: `Average precision is ${formatDecimal(average_precision)}.`,
    config: plot({ ...axes, series, tooltip: tooltipOf(by_rank, shown) }, theme),
    table: tableOf(by_rank, shown),
  };
}

export function gainsChart({ by_rank, prevalence }: ThresholdSweep, theme: Theme): ChartDescription {
  const shown: Quantity[] = ['threshold', 'flagged', 'recall'];
  const series = [
    line('Model', seriesOf(by_rank, 'flagged', 'recall'), theme.accent),
    guide(points([0, 1], [0, 1]), theme),
    guide(points([0, prevalence, 1], [0, 1, 1]), theme),
  ];
  const y = percentAxis('Positive cases found');
  return {
    title: 'Gains',
    alt: 'The share of positive cases found against the share of all cases flagged, between chance and a perfect model.',
    config: plot({ x: flaggedAxis, y, series, tooltip: tooltipOf(by_rank, shown) }, theme),
    marks: [{ kind: 'text', x: 0.6, y: 0.6, label: 'chance', colour: theme.muted }],
    table: tableOf(by_rank, shown),
  };
}

export function liftChart({ by_rank }: ThresholdSweep, theme: Theme): ChartDescription {
  const shown: Quantity[] = ['threshold', 'flagged', 'lift'];
  const series = [
    line('Model', seriesOf(by_rank, 'flagged', 'lift'), theme.accent),
    guide(points([0, 1], [1, 1]), theme),
  ];
  const y = { title: 'Lift', min: 0 };
  return {
    title: 'Lift',
    alt: 'How many times more common positives are among the flagged cases than among all, against the share flagged.',
    config: plot({ x: flaggedAxis, y, series, tooltip: tooltipOf(by_rank, shown) }, theme),
    marks: [{ kind: 'text', x: 0, y: 1, label: 'chance', colour: theme.muted }],
    table: tableOf(by_rank, shown),
  };
}
