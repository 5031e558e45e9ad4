import type { Calibration, ReliabilityBin } from '#core';
import { formatCount, formatInterval, formatPercent, shortened } from '../../ui/format.ts';
import { faded, type Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { guide, line, plot, points, type Series } from '../parts.ts';
import { percentAxis } from './point-series.ts';

function probabilityAxis({ top_label }: Calibration, positive: string) {
  return percentAxis(
    top_label ? 'Confidence in the predicted class' : `Probability of ${shortened(positive)}`,
  );
}

function describeBin({ cases, predicted, observed: { value, ci } }: ReliabilityBin): string[] {
  return [
    `Predicted: ${formatPercent(predicted)}`,
    `Observed: ${formatPercent(value ?? Number.NaN)}${ci ? ` (${formatInterval(ci, formatPercent)})` : ''}`,
    `Cases: ${formatCount(cases)}`,
  ];
}

/** `positive` names the class, and is not used for top labels. */
export function reliabilityChart(calibration: Calibration, positive: string, theme: Theme): ChartDescription {
  const { bins, top_label } = calibration;
  const dots = bins.map(({ predicted, observed }) => ({ x: predicted, y: observed.value ?? Number.NaN }));
  const whiskers = bins.flatMap(({ predicted: x, observed: { ci } }) =>
    ci ? [...ci, Number.NaN].map((y) => ({ x, y })) : [],
  );
  const series = [
    line('Observed', dots, theme.accent, { pointRadius: bins.length > 30 ? 2.5 : 4, borderWidth: 1.5 }),
    line('', whiskers, faded(theme.accent, 0.4), { borderWidth: 3, pointHoverRadius: 0 }),
    guide(points([0, 1], [0, 1]), theme),
  ];
  const y = percentAxis(top_label ? 'Share that is right' : `Share that is ${shortened(positive)}`);
  const tooltip = (_: number, index: number) => bins.slice(index, index + 1).flatMap(describeBin);
  return {
    title: 'Reliability diagram',
    alt: `The observed share against the mean probability in ${bins.length} bins. Perfect calibration lies on the diagonal.`,
    config: plot({ x: probabilityAxis(calibration, positive), y, series, tooltip }, theme),
    aspect: 1.05,
    table: () => ({
      header: ['From', 'To', 'Cases', 'Predicted', 'Observed', 'Interval from', 'Interval to'],
      rows: bins.map(({ from, to, cases, predicted, observed: { value, ci } }) => [
        ...[from, to, cases, predicted, value],
        ...(ci ?? [null, null]),
      ]),
    }),
  };
}

/** One outcome stands above the axis and the other hangs below it, so that neither hides the other. */
export function forecastHistogramChart(
  calibration: Calibration,
  positive: string,
  theme: Theme,
): ChartDescription {
  const { histogram, top_label } = calibration;
  const names = top_label ? { up: 'Right', down: 'Wrong' } : { up: positive, down: `Not ${positive}` };
  const rows = histogram.map(({ from, to, cases, positives }) => ({
    from,
    to,
    up: positives,
    down: cases - positives,
  }));
  const bars = (side: 'up' | 'down', colour: string): Series => ({
    type: 'bar',
    label: shortened(names[side]),
    data: rows.map((row) => ({ x: (row.from + row.to) / 2, y: side === 'up' ? row.up : -row.down })),
    backgroundColor: colour,
    grouped: false,
    categoryPercentage: 1,
  });
  const series = [bars('up', theme.positive), bars('down', theme.negative)];
  const y = { title: 'Cases', tick: (count: number) => formatCount(Math.abs(count)) };
  const tooltip = (_: number, index: number) =>
    rows
      .slice(index, index + 1)
      .flatMap(({ from, to, up, down }) => [
        formatInterval([from, to], (share) => formatPercent(share, 0)),
        `${shortened(names.up)}: ${formatCount(up)}`,
        `${shortened(names.down)}: ${formatCount(down)}`,
      ]);
  return {
    title: 'Where the probabilities lie',
    alt: `A histogram of the probabilities, with "${names.up}" above the axis and "${names.down}" below it.`,
    config: plot({ x: probabilityAxis(calibration, positive), y, series, legend: true, tooltip }, theme),
    aspect: 1.05,
    table: () => ({
      header: ['From', 'To', names.up, names.down],
      rows: rows.map(({ from, to, up, down }) => [from, to, up, down]),
    }),
  };
}
