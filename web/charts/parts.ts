import type { Chart, ChartDataset, LegendItem, Point, TooltipItem } from 'chart.js';
import { faded, type Theme } from '../ui/theme.ts';
import type { ChartConfig, ChartKind } from './description.ts';

export type Series = ChartDataset<ChartKind, Point[]>;
type LineStyle = Partial<Omit<ChartDataset<'line', Point[]>, 'tooltip' | 'type'>>;

export interface Axis {
  title: string;
  min?: number;
  max?: number;
  step?: number;
  /** The text at a tick. */
  tick?: (value: number) => string;
}

interface Plot {
  x: Axis;
  y: Axis;
  series: Series[];
  /** Lists the series that have a label. */
  legend?: boolean;
  /** The lines to show for the point under the pointer. Only series with a label are pointed at. */
  tooltip?: (series: number, index: number) => string[];
}

export const unitAxis = (title: string): Axis => ({ title, min: 0, max: 1, step: 0.2 });

export function points(xs: readonly number[], ys: readonly number[]): Point[] {
  return xs.map((x, index) => ({ x, y: ys[index] ?? Number.NaN }));
}

export function line(label: string, data: Point[], colour: string, more: LineStyle = {}): Series {
  // The clip leaves room for a line that runs along the plot's edge.
  const style = { borderColor: colour, backgroundColor: colour, borderWidth: 2, pointRadius: 0, clip: 6 };
  return {
    type: 'line',
    label,
    data,
    ...style,
    borderJoinStyle: 'round',
    pointHoverBackgroundColor: colour,
    ...more,
  };
}

/** A dashed line to read the data against, such as chance. */
export function guide(data: Point[], theme: Theme): Series {
  return line('', data, theme.edge, { borderWidth: 1, borderDash: [4, 4], pointHoverRadius: 0 });
}

/** The two series that shade the area between two lines. Keep them next to each other. */
export function band(low: Point[], high: Point[], colour: string): Series[] {
  const unseen = { borderWidth: 0, pointHoverRadius: 0 };
  return [line('', low, colour, unseen), line('', high, faded(colour, 0.2), { ...unseen, fill: '-1' })];
}

function scale({ title, min, max, step, tick }: Axis, theme: Theme) {
  const text = tick ?? ((value: number) => String(Number(value.toPrecision(12))));
  return {
    type: 'linear' as const,
    min,
    max,
    offset: false,
    title: {
      display: title !== '',
      text: title,
      color: theme.muted,
      font: { size: theme.textSize },
      padding: 2,
    },
    grid: { color: theme.line, drawTicks: false, offset: false },
    border: { color: theme.edge },
    ticks: {
      color: theme.muted,
      font: { size: theme.textSize - 1 },
      padding: 7,
      maxRotation: 0,
      stepSize: step,
      maxTicksLimit: step ? undefined : 7,
      includeBounds: false,
      callback: (value: number | string) => text(Number(value)),
    },
  };
}

/** A line's key is a piece of that line, with its dashes, so that colour is not the only clue. */
function legendKeys(chart: Chart, theme: Theme): LegendItem[] {
  const keys = (chart.data.datasets as (LineStyle & { type?: ChartKind })[]).map(
    (series, datasetIndex): LegendItem => {
      const isLine = series.type !== 'bar' && series.showLine !== false && series.borderWidth !== 0;
      return {
        text: series.label ?? '',
        datasetIndex,
        hidden: !chart.isDatasetVisible(datasetIndex),
        fontColor: theme.ink,
        pointStyle: isLine ? 'line' : 'rect',
        fillStyle: String(series.backgroundColor),
        strokeStyle: String(isLine ? series.borderColor : series.backgroundColor),
        lineWidth: isLine ? Math.max(2.5, Number(series.borderWidth)) : 1,
        lineDash: series.borderDash as number[] | undefined,
      };
    },
  );
  return keys.filter(({ text }) => text);
}

/** A chart in the house style, with two numeric axes. */
export function plot({ x, y, series, legend = false, tooltip }: Plot, theme: Theme): ChartConfig {
  const font = { size: theme.textSize };
  return {
    type: 'line',
    data: { datasets: series },
    options: {
      animation: false,
      font,
      parsing: false,
      maintainAspectRatio: false,
      backgroundColor: theme.surface,
      layout: { padding: { top: 8, right: 8 } },
      interaction: { mode: 'nearestLabelled', intersect: false },
      scales: { x: scale(x, theme), y: scale(y, theme) },
      plugins: {
        legend: {
          display: legend,
          position: 'bottom',
          labels: {
            font,
            usePointStyle: true,
            pointStyleWidth: 16,
            boxHeight: 7,
            generateLabels: (chart) => legendKeys(chart, theme),
          },
        },
        tooltip: {
          enabled: Boolean(tooltip),
          backgroundColor: theme.ink,
          bodyFont: font,
          bodyColor: theme.surface,
          displayColors: false,
          padding: 8,
          callbacks: {
            title: () => '',
            label: (item: TooltipItem<ChartKind>) => tooltip?.(item.datasetIndex, item.dataIndex),
          },
        },
      },
    },
  };
}
