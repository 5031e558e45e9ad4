import { useId } from 'preact/hooks';
import { type Shape, shapeSize, shapes } from './shapes.ts';

export interface TokenProps {
  shape: Shape;
  /** Of its top left corner. */
  x: number;
  y: number;
  size: number;
  /** The name of a colour of the theme. */
  colour: string;
  dim?: boolean;
}

/** One case in an SVG figure. Inside a `.gliding` it glides to a new place, if its key stays with the case. */
export function Token({ shape, x, y, size, colour, dim }: TokenProps) {
  const transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${(size / shapeSize).toFixed(3)})`;
  return (
    <path
      class={dim ? 'token token-dim' : 'token'}
      d={shapes[shape]}
      fill={`var(--${colour})`}
      style={{ transform }}
    />
  );
}

/** Many tokens that never glide. Like ones are the markers of one line, which is quicker than an element each. */
export function Tokens({ tokens }: { tokens: readonly TokenProps[] }) {
  const prefix = useId();
  const kinds = Map.groupBy(tokens, ({ shape, colour, size, dim }) => [shape, colour, size, dim].join());
  return [...kinds.values()].map((like, kind) => (
    <g key={kind}>
      <marker id={`${prefix}-${kind}`} markerUnits="userSpaceOnUse" overflow="visible">
        {like[0] && <Token {...like[0]} x={0} y={0} />}
      </marker>
      <polyline
        // With two ends of its own, so that one token still makes a line.
        points={`0,0 ${like.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')} 0,0`}
        fill="none"
        marker-mid={`url(#${prefix}-${kind})`}
      />
    </g>
  ));
}
