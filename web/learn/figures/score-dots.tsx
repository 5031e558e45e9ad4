import type { TargetedPointerEvent } from 'preact';
import type { RankedCase } from '#core';
import { formatScore, shortened } from '../../ui/format.ts';
import { within } from '../../ui/numbers.ts';
import { thresholdNear } from '../../views/overview/threshold-steps.ts';
import { type Cast, outcomeOf } from './cast.ts';
import { Tokens } from './token.tsx';

interface ScoreDotsProps {
  cases: readonly RankedCase[];
  cast: Cast;
  range?: readonly [number, number];
  /** Without one, the dots take the colours of their classes. */
  threshold?: number;
  /** Low scores predict the positive class. */
  reversed?: boolean;
  /** Lets the line be dragged. */
  onThreshold?: (threshold: number) => void;
  /** The scores of a positive and a negative case, to be joined by a line. */
  pair?: readonly [number, number];
  caption?: string;
  /** Wide and low, with smaller dots. */
  strip?: boolean;
}

const inset = 12;
const top = 24;
const ticks = [0, 0.25, 0.5, 0.75, 1];

/** How many dots stand under each one, and how many share its column. */
function stacked(xs: readonly number[], size: number) {
  const columns = Map.groupBy(xs.keys(), (index) => Math.round((xs[index] ?? 0) / size));
  const places: { level: number; height: number }[] = [];
  for (const column of columns.values()) {
    for (const [level, index] of column.entries()) places[index] = { level, height: column.length };
  }
  return places;
}

/** Every case as a dot at its score: the positives in the upper lane, the negatives in the lower. */
export function ScoreDots(props: ScoreDotsProps) {
  const { cases, cast, threshold, reversed, onThreshold, pair, strip } = props;
  const [width, laneHeight, size] = strip ? [700, 84, 11] : [360, 175, 14];
  const [low, high] = props.range ?? [0, 1];
  const length = width - 2 * inset;
  const xOf = (score: number) => inset + length * within((score - low) / (high - low), 0, 1);
  const bottom = top + 2 * laneHeight;

  const lane = (positive: boolean) => {
    const side = positive ? cast.positive : cast.negative;
    const own = cases.filter((one) => one.positive === positive);
    const ground = positive ? top + laneHeight : bottom;
    const places = stacked(
      own.map(({ score }) => xOf(score)),
      size,
    );
    const classColour = positive ? 'positive' : 'negative';
    const dots = own.map((one, index) => {
      const { level, height } = places[index] ?? { level: 0, height: 1 };
      // A pile too tall for the lane is pressed together like a stack of coins.
      const rise = level * Math.min(size, (laneHeight - 22 - size) / height);
      const colour = threshold === undefined ? classColour : outcomeOf(one);
      const [x, y] = [xOf(one.score) - size / 2, ground - size - 1 - rise];
      return { shape: side.shape, x, y, size, colour, dim: Boolean(pair) };
    });
    return (
      <g>
        <line class="drawing-rule" x1={0} x2={width} y1={ground} y2={ground} />
        <Tokens tokens={dots} />
        <text class="drawing-lane" x={2} y={ground - laneHeight + 18}>
          Actual <tspan>{shortened(side.name, 16)}</tspan>
        </text>
      </g>
    );
  };

  const drag = (event: TargetedPointerEvent<SVGSVGElement>) => {
    const svg = event.currentTarget;
    if (event.type === 'pointerdown') svg.setPointerCapture(event.pointerId);
    const mayScroll = event.type === 'pointerdown' && event.pointerType === 'touch';
    if (mayScroll || !svg.hasPointerCapture(event.pointerId)) return;
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    onThreshold?.(thresholdNear(low + ((high - low) * (x - inset)) / length, [low, high]));
  };

  const cut = threshold === undefined ? undefined : xOf(threshold);
  const pairY = [top + laneHeight - 9, bottom - 9] as const;
  const flaggedText = `predicted ${shortened(cast.positive.name, 16)}`;
  return (
    <svg
      class={onThreshold ? 'drawing score-dots score-dots-dragged' : 'drawing score-dots'}
      viewBox={`0 0 ${width} ${bottom + 38}`}
      role="img"
      aria-label={`${cases.length} cases as dots along the score, ${cast.positive.name} above and ${cast.negative.name} below`}
      onPointerDown={onThreshold && drag}
      onPointerMove={onThreshold && drag}
    >
      {cut !== undefined && (
        <g class="drawing-flagged">
          <rect x={reversed ? 0 : cut} y={0} width={reversed ? cut : width - cut} height={bottom} />
          <text x={reversed ? 6 : width - 6} y={16} text-anchor={reversed ? 'start' : 'end'}>
            Shaded: {flaggedText}
          </text>
        </g>
      )}
      <text x={width - 6} y={16} text-anchor="end">
        <tspan>{props.caption}</tspan>
      </text>
      {lane(true)}
      {lane(false)}
      {cut !== undefined && (
        <g class="drawing-threshold" transform={`translate(${cut} 0)`}>
          <line y1={top} y2={bottom} />
          <circle cy={top + laneHeight} r={6} />
        </g>
      )}
      {pair && (
        <g class="drawing-threshold">
          <line x1={xOf(pair[0])} y1={pairY[0]} x2={xOf(pair[1])} y2={pairY[1]} />
          <circle cx={xOf(pair[0])} cy={pairY[0]} r={8} style="fill:var(--positive)" />
          <circle cx={xOf(pair[1])} cy={pairY[1]} r={8} />
        </g>
      )}
      <g class="drawing-axis">
        {ticks.map((share) => (
          <text
            key={share}
            x={inset + share * length}
            y={bottom + 17}
            style={high - low === 1 || share % 1 ? '' : `text-anchor:${share ? 'end' : 'start'}`}
          >
            {formatScore(low + share * (high - low))}
          </text>
        ))}
        <text x={width / 2} y={bottom + 34}>
          Score
        </text>
      </g>
    </svg>
  );
}
