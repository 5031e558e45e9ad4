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
  const place = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${(size / shapeSize).toFixed(3)})`;
  return (
    <path
      class={dim ? 'token token-dim' : 'token'}
      d={shapes[shape]}
      style={`transform:${place};fill:var(--${colour})`}
    />
  );
}
