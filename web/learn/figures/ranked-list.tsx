import type { RankedCase } from '#core';
import { formatDecimal, formatScore, shortened } from '../../ui/format.ts';
import { type Cast, outcomeOf } from './cast.ts';
import { Token } from './token.tsx';

const columns = 5;
const cell = { width: 60, height: 54 };
const size = 26;
const top = 26;
const width = columns * cell.width;

export const shortScore = (score: number) =>
  Math.abs(score) < 10 ? formatDecimal(score, 2) : formatScore(score);

/** Cases in reading order from the most positive score, with those that the threshold flags shaded. */
export function RankedList({ cases, cast }: { cases: readonly RankedCase[]; cast: Cast }) {
  const flagged = cases.filter((one) => one.flagged).length;
  const order = cases.map(({ positive }) => (positive ? cast.positive : cast.negative).name).join(', ');
  return (
    <svg
      class="drawing ranked-list"
      viewBox={`0 0 ${width} ${top + Math.ceil(cases.length / columns) * cell.height}`}
      role="img"
      aria-label={`Ranked by score, with the first ${flagged} flagged: ${order}`}
    >
      {[cast.positive, cast.negative].map(({ name, shape }, index) => (
        <g key={index} transform={`translate(${8 + (index * width) / 2} 0)`}>
          <Token shape={shape} x={0} y={2} size={16} colour="muted" />
          <text class="drawing-lane" x={21} y={15}>
            {shortened(name, 14)}
          </text>
        </g>
      ))}
      {cases.map((one, rank) => (
        <g
          key={rank}
          class={rank === flagged - 1 ? 'drawing-flagged drawing-newest' : 'drawing-flagged'}
          transform={`translate(${(rank % columns) * cell.width} ${top + Math.floor(rank / columns) * cell.height})`}
        >
          {one.flagged && <rect x={1.5} y={1.5} width={cell.width - 3} height={cell.height - 3} rx={6} />}
          <Token
            shape={(one.positive ? cast.positive : cast.negative).shape}
            x={(cell.width - size) / 2}
            y={5}
            size={size}
            colour={one.flagged ? outcomeOf(one) : 'edge'}
          />
          <text class="drawing-score" x={cell.width / 2} y={46}>
            {shortScore(one.score)}
          </text>
        </g>
      ))}
    </svg>
  );
}
