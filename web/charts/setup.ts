import {
  BarController,
  BarElement,
  Chart,
  type ChartItem,
  Filler,
  Interaction,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Point,
  PointElement,
  Tooltip,
} from 'chart.js';
import { fontFamily } from '../ui/theme.ts';
import type { ChartConfig, ChartDescription, ChartKind } from './description.ts';
import { drawMarks } from './marks.ts';
import { nearestLabelled } from './nearest.ts';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, Filler, Legend, Tooltip);
Chart.defaults.font.family = fontFamily;
Interaction.modes.nearestLabelled = (chart, { x, y }) => {
  const nearest = nearestLabelled(chart, x ?? 0, y ?? 0);
  return nearest ? [nearest] : [];
};

export type DrawnChart = Chart<ChartKind, Point[]>;

/**
 * Draws a description at once, on a canvas or anything that acts like one. `current` is asked again at each
 * redraw, for its marks. `overrides` and `ownPlugins` are for this one drawing, such as an export's size.
 */
export function drawChart(
  target: ChartItem,
  current: () => ChartDescription,
  overrides: ChartConfig['options'] = {},
  ownPlugins: ChartConfig['plugins'] = [],
): DrawnChart {
  const { data, options, plugins = [], ...rest } = current().config;
  const marks = {
    id: 'marks',
    afterDatasetsDraw: (chart: Chart) => drawMarks(chart, current().marks ?? []),
  };
  return new Chart(target, {
    ...rest,
    data: { ...data },
    options: { ...options, ...overrides },
    plugins: [...plugins, ...ownPlugins, marks],
  });
}
