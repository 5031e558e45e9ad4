import type { ChartDescription } from './description.ts';
import { drawMarks } from './marks.ts';
import { nearestLabelled } from './nearest.ts';
import { type DrawnChart, drawChart } from './setup.ts';

/** Where the pointer is, in the units of the axes, and the labelled point nearest to it. */
export interface Picked {
  x: number;
  y: number;
  nearest?: { series: number; index: number };
}

/** A chart on the page, which takes each new description with the least work that will do. */
export class LiveChart {
  readonly #chart: DrawnChart;
  #description: ChartDescription;
  /** The picture without its marks, from when they first move until Chart.js next draws. */
  #backdrop: OffscreenCanvas | undefined;

  constructor(canvas: HTMLCanvasElement, description: ChartDescription) {
    const forgetful = {
      id: 'backdrop',
      beforeDraw: () => {
        this.#backdrop = undefined;
      },
    };
    this.#description = description;
    this.#chart = drawChart(canvas, () => this.#description, {}, [forgetful]);
  }

  show(description: ChartDescription): void {
    const { config, marks } = this.#description;
    this.#description = description;
    if (description.config !== config) {
      this.#chart.data = { ...description.config.data };
      this.#chart.options = { ...description.config.options };
      this.#chart.update('none');
    } else if (JSON.stringify(description.marks) !== JSON.stringify(marks)) {
      this.#moveMarks();
    }
  }

  /** False below the plot, where the legend takes clicks. */
  isOverPlot({ offsetY }: PointerEvent): boolean {
    return offsetY <= this.#chart.chartArea.bottom;
  }

  pick({ offsetX, offsetY }: PointerEvent): Picked {
    const { x, y } = this.#chart.scales;
    const found = nearestLabelled(this.#chart, offsetX, offsetY);
    return {
      x: x?.getValueForPixel(offsetX) ?? 0,
      y: y?.getValueForPixel(offsetY) ?? 0,
      nearest: found && { series: found.datasetIndex, index: found.index },
    };
  }

  destroy(): void {
    this.#chart.destroy();
  }

  #moveMarks(): void {
    const chart = this.#chart;
    const { canvas, ctx, currentDevicePixelRatio: ratio } = chart;
    // A tooltip lies above the marks.
    if (chart.tooltip?.opacity || canvas.width * canvas.height === 0) {
      chart.draw();
      return;
    }
    this.#backdrop ??= this.#drawBackdrop();
    chart.clear();
    ctx.drawImage(this.#backdrop, 0, 0, canvas.width / ratio, canvas.height / ratio);
    drawMarks(chart, this.#description.marks ?? []);
  }

  #drawBackdrop(): OffscreenCanvas {
    const description = this.#description;
    this.#description = { ...description, marks: [] };
    this.#chart.draw();
    this.#description = description;
    const { canvas } = this.#chart;
    const backdrop = new OffscreenCanvas(canvas.width, canvas.height);
    backdrop.getContext('2d')?.drawImage(canvas, 0, 0);
    return backdrop;
  }
}
