import { BasicPlatform } from 'chart.js';
import { type ChartDescription, type Describe, defaultAspect } from '../../charts/description.ts';
import { drawChart } from '../../charts/setup.ts';
import { within } from '../../ui/numbers.ts';
import { lightTheme } from '../../ui/theme.ts';
import { type Picture, picture } from './svg.ts';
import { SvgContext } from './svg-context.ts';

/** In a journal's single column of 85 mm, a square chart of this width has text of 7 points. */
const narrowest = 380;
const widest = 620;
const margin = 8;
const headlineRoom = 20;

function draw(description: ChartDescription, width: number, height: number, id: string) {
  const context = new SvgContext(width, height, id);
  const { config, headline } = description;
  // With `segment` set, Chart.js draws a line on the context itself and not into a Path2D.
  const datasets = config.data.datasets.map((series) => ({ segment: {}, ...series }));
  const offScreen = { ...config, platform: BasicPlatform, data: { ...config.data, datasets } };
  const direct = { ...description, config: offScreen };
  const chart = drawChart(context.canvas, () => direct, {
    responsive: false,
    devicePixelRatio: 1,
    layout: {
      padding: { top: margin + (headline ? headlineRoom : 0), right: margin, bottom: margin, left: margin },
    },
  });
  if (headline) {
    Object.assign(context, {
      font: 'bold 12px sans-serif',
      fillStyle: lightTheme.ink,
      textAlign: 'left',
      textBaseline: 'top',
    });
    context.fillText(headline, chart.chartArea.left, margin);
  }
  const drawn = { parts: context.parts, plot: chart.chartArea };
  chart.destroy();
  return drawn;
}

/** A chart as SVG, in the light theme. Pictures in one HTML document need different `id`s. */
export function chartPicture(describe: Describe, id = 'chart'): Picture {
  const description = describe(lightTheme);
  const aspect = description.aspect ?? defaultAspect;
  const width = Math.round(within(235 * aspect, narrowest, widest));
  // The first drawing shows what axes and legend take, so that the plot itself can have the aspect.
  const tall = 2 * widest;
  const { plot } = draw(description, width, tall, id);
  const height = Math.ceil(tall - plot.height + plot.width / aspect);
  return picture(description, width, height, draw(description, width, height, id).parts);
}
