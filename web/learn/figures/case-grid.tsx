import { useRef } from 'preact/hooks';
import type { Outcomes } from '#core';
import { formatCount, shortened } from '../../ui/format.ts';
import { type Outcome, outcomeNames } from '../../views/overview/matrix/matrix.ts';
import type { Cast } from './cast.ts';
import { Token, type TokenProps, Tokens } from './token.tsx';

interface CaseGridProps {
  outcomes: Outcomes;
  cast: Cast;
  /** The cells to look at; the others fade. */
  lit?: readonly Outcome[];
  /** Leaves room for this many cases in a cell, so that they keep their size while the counts change. */
  room?: number;
  /** Only this many cases have reached their cells. The rest wait underneath. */
  sorted?: number;
  /** Leaves out the cells' technical names. */
  unnamed?: boolean;
  /** For half the width, so that its text stays legible. */
  compact?: boolean;
}

const margin = 28;
const gap = 6;
const heading = 30;
const padding = 7;

const mostTokens = 400;
/** Of the larger class, where a token is not one case. */
const tokensToScale = 150;
const queue = { columns: 25, height: 82 };
const cells = ['tp', 'fn', 'fp', 'tn'] as const;

/** The widest square tokens of which `count` fit into a cell. */
function packing(count: number, cellWidth: number, cellHeight: number) {
  for (let columns = 5; ; columns++) {
    const size = (cellWidth - 2 * padding) / columns;
    if (columns * Math.floor((cellHeight - heading - padding) / size) >= count) return { columns, size };
  }
}

/**
 * Each class's cases in a fixed order, those judged rightly first. The two cells fill from the two ends of that
 * order, so only the cases that change cells move.
 */
function casesOf(outcomes: Outcomes, unit: number) {
  const row = (right: Outcome, wrong: Outcome) => {
    const length = Math.round((outcomes[right] + outcomes[wrong]) / unit);
    return Array.from({ length }, (_, rank) => {
      const isRight = rank < Math.round(outcomes[right] / unit);
      return { key: right + rank, cell: isRight ? right : wrong, slot: isRight ? rank : length - 1 - rank };
    });
  };
  return [...row('tp', 'fn'), ...row('tn', 'fp')];
}

/** Gliding shows a case changing cells. When the classes change size these are other cases, and they jump. */
function useSameCases({ tp, fn, fp, tn }: Outcomes): boolean {
  const sizes = `${tp + fn} ${fp + tn}`;
  const before = useRef(sizes);
  const isSame = before.current === sizes;
  before.current = sizes;
  return isSame;
}

/** A mixed order of arrival: multiples of the golden ratio spread evenly. */
function inArrivalOrder<T>(cases: T[]): T[] {
  const arrival = (index: number) => (index * 0.618034) % 1;
  return [...cases.entries()].sort(([a], [b]) => arrival(a) - arrival(b)).map(([, one]) => one);
}

/** A two-class confusion matrix with every case drawn in its cell. */
export function CaseGrid({ outcomes, cast, lit, room = 0, sorted, unnamed, compact }: CaseGridProps) {
  const isSame = useSameCases(outcomes);
  const cellWidth = compact ? 172 : 216;
  const cellHeight = sorted !== undefined ? 132 : compact ? 146 : 176;
  const width = margin + 2 * cellWidth + gap;
  const largest = Math.max(outcomes.tp + outcomes.fn, outcomes.fp + outcomes.tn);
  const isExact = largest <= mostTokens && cells.every((cell) => Number.isInteger(outcomes[cell]));
  const unit = isExact ? 1 : largest / tokensToScale;
  const fullest = sorted === undefined ? Math.round(largest / unit) : Math.max(...Object.values(outcomes));
  const { columns, size } = packing(
    Math.max(Math.min(room, isExact ? mostTokens : 0), fullest),
    cellWidth,
    cellHeight,
  );
  const bottom = margin + 2 * cellHeight + gap;
  const corner = (cell: Outcome) => ({
    x: margin + (cells.indexOf(cell) % 2) * (cellWidth + gap),
    y: margin + (cells.indexOf(cell) >> 1) * (cellHeight + gap),
  });
  const isDim = (cell: Outcome) => lit !== undefined && !lit.includes(cell);

  const arrived: Outcomes = { tp: 0, fn: 0, fp: 0, tn: 0 };
  const cases = sorted === undefined ? casesOf(outcomes, unit) : inArrivalOrder(casesOf(outcomes, unit));
  const tokens = cases.map(({ key, cell, slot }, index): TokenProps & { key: string } => {
    const { shape } = key.startsWith('tp') ? cast.positive : cast.negative;
    if (sorted !== undefined && index >= sorted) {
      const small = (width - margin) / queue.columns;
      const [column, row] = [index % queue.columns, Math.floor(index / queue.columns)];
      return {
        key,
        shape,
        x: margin + column * small,
        y: bottom + 10 + row * small,
        size: small,
        colour: 'muted',
      };
    }
    const place = sorted === undefined ? slot : arrived[cell]++;
    const x = corner(cell).x + padding + (place % columns) * size;
    const y = corner(cell).y + heading + Math.floor(place / columns) * size;
    return { key, shape, x, y, size: size * 0.94, colour: cell, dim: isDim(cell) };
  });

  const counts = sorted === undefined ? outcomes : arrived;
  const isCrowded = cells.some((cell) => formatCount(counts[cell]).length > 3);
  const names = [cast.positive, cast.negative].map(({ name }) => shortened(name, compact ? 10 : 12));
  const height = bottom + (sorted === undefined ? 0 : queue.height) + (isExact ? 1 : 22);
  const described = cells.map((cell) => `${outcomeNames[cell]}s ${formatCount(counts[cell])}`).join(', ');
  return (
    <svg
      class={isSame && isExact ? 'drawing case-grid gliding' : 'drawing case-grid'}
      viewBox={`0 0 ${width + 1} ${height}`}
      role="img"
      aria-label={described}
    >
      {names.map((name, index) => (
        <g key={index} class="drawing-axis">
          <text x={margin + index * (cellWidth + gap) + cellWidth / 2} y={18}>
            Predicted <tspan>{name}</tspan>
          </text>
          <text
            transform={`translate(16 ${margin + index * (cellHeight + gap) + cellHeight / 2}) rotate(-90)`}
          >
            Actual <tspan>{name}</tspan>
          </text>
        </g>
      ))}
      {cells.map((cell) => (
        <g
          key={cell}
          class={isDim(cell) ? 'drawing-cell drawing-cell-dim' : 'drawing-cell'}
          style={`--colour:var(--${cell})`}
          transform={`translate(${corner(cell).x} ${corner(cell).y})`}
        >
          <rect width={cellWidth} height={cellHeight} rx={8} />
          <text x={padding + 2} y={21}>
            {unnamed ? '' : isCrowded ? cell.toUpperCase() : `${outcomeNames[cell]}s`}
          </text>
          <text class="drawing-count" x={cellWidth - padding - 2} y={23}>
            {formatCount(counts[cell])}
          </text>
        </g>
      ))}
      {isExact ? tokens.map((token) => <Token {...token} key={token.key} />) : <Tokens tokens={tokens} />}
      {!isExact && (
        <text class="drawing-note" x={margin} y={bottom + 17}>
          The dots are drawn to scale, not one for each case.
        </text>
      )}
    </svg>
  );
}
