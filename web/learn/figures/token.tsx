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

type Place = Pick<TokenProps, 'x' | 'y'>;

/** Many like tokens that never glide. They are the markers of one line, which is quicker than an element each. */
export function Tokens({ places, ...look }: Omit<TokenProps, keyof Place> & { places: readonly Place[] }) {
  const id = useId();
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        <Token x={0} y={0} {...look} />
      </marker>
      <polyline
        points={places.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')}
        fill="none"
        style={`marker:url(#${id})`}
      />
    </>
  );
}
