import type { Chart } from 'chart.js';
import { within } from '../ui/numbers.ts';
import { fontFamily } from '../ui/theme.ts';

/**
 * Something drawn over a chart's data, placed in the units of its axes. Unlike a dataset or an annotation, a
 * mark moves without a new layout, which is what lets every chart follow the threshold within one frame.
 */
export type Mark = { colour: string; label?: string } & (
  | { kind: 'vertical'; x: number; dashed?: boolean }
  | { kind: 'horizontal'; y: number; dashed?: boolean }
  | { kind: 'dot'; x: number; y: number; hollow?: boolean }
  /** Only the label. An infinite x or y stands for that edge of the plot. */
  | { kind: 'text'; x: number; y: number }
);

const gap = 7;

function pixelOf(chart: Chart, axis: 'x' | 'y', value: number): number {
  const scale = chart.scales[axis];
  return scale?.getPixelForValue(within(value, scale.min, scale.max)) ?? 0;
}

/** Below and to the right of the point, or on the other side where the plot ends. */
function drawLabel(
  { ctx, chartArea, options }: Chart,
  label: string,
  x: number,
  y: number,
  halo: string,
): void {
  const fontSize = options.font?.size ?? 12;
  ctx.font = `500 ${fontSize}px ${fontFamily}`;
  ctx.textAlign = 'left';
  ctx.textBaseline = 'alphabetic';
  const { width } = ctx.measureText(label);
  const left = x + gap + width <= chartArea.right ? x + gap : Math.max(chartArea.left, x - gap - width);
  const baseline = y + gap + fontSize <= chartArea.bottom ? y + gap + fontSize - 2 : y - gap;
  ctx.strokeStyle = halo;
  ctx.lineWidth = 3;
  ctx.lineJoin = 'round';
  ctx.setLineDash([]);
  ctx.strokeText(label, left, baseline);
  ctx.fillText(label, left, baseline);
}

function drawMark(chart: Chart, mark: Mark, background: string): void {
  const { ctx, chartArea } = chart;
  const x = 'x' in mark ? pixelOf(chart, 'x', mark.x) : chartArea.right;
  const y = 'y' in mark ? pixelOf(chart, 'y', mark.y) : chartArea.top;
  ctx.save();
  ctx.beginPath();
  ctx.strokeStyle = mark.colour;
  ctx.lineWidth = 1.5;
  if (mark.kind === 'dot') {
    ctx.arc(x, y, mark.hollow ? 4 : 5.5, 0, 2 * Math.PI);
    ctx.fillStyle = mark.hollow ? background : mark.colour;
    ctx.strokeStyle = mark.hollow ? mark.colour : background;
    ctx.fill();
    ctx.stroke();
  } else if (mark.kind !== 'text') {
    ctx.setLineDash(mark.dashed ? [4, 4] : []);
    ctx.moveTo(x, y);
    if (mark.kind === 'vertical') ctx.lineTo(x, chartArea.bottom);
    else ctx.lineTo(chartArea.left, y);
    ctx.stroke();
  }
  ctx.fillStyle = mark.colour;
  if (mark.label) drawLabel(chart, mark.label, x, y, background);
  ctx.restore();
}

export function drawMarks(chart: Chart, marks: readonly Mark[]): void {
  const background = String(chart.options.backgroundColor);
  for (const mark of marks) drawMark(chart, mark, background);
}
