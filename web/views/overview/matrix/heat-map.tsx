import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { currentTheme } from '../../../ui/current-theme.ts';
import { formatCount, formatPercent, shortened } from '../../../ui/format.ts';
import { channelsOf } from '../../../ui/theme.ts';
import { type HeatPixel, heatPixels } from './heat-pixels.ts';
import type { MatrixViewProps } from './matrix-table.tsx';
import './matrix.css';

/** A matrix of too many classes for a table. Pointing at a cell names it. */
export function HeatMap({ matrix, onCell }: MatrixViewProps) {
  const { classes, counts } = matrix;
  const canvas = useRef<HTMLCanvasElement | null>(null);
  const [pointed, setPointed] = useState<HeatPixel | undefined>(undefined);
  const { side, pixels } = useMemo(() => heatPixels(matrix), [counts]);
  const theme = currentTheme.value;

  useLayoutEffect(() => {
    const image = new ImageData(side, side);
    const [hit, miss] = [channelsOf(theme.tp), channelsOf(theme.fn)];
    for (const [at, { actual, predicted, share }] of pixels) {
      image.data.set(actual === predicted ? hit : miss, 4 * at);
      image.data[4 * at + 3] = 40 + 215 * Math.sqrt(share);
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [pixels, theme]);

  const pixelAt = ({ offsetX, offsetY, currentTarget }: TargetedMouseEvent<HTMLCanvasElement>) => {
    const place = (offset: number) => Math.floor((offset / currentTarget.clientWidth) * side);
    return pixels.get(place(offsetY) * side + place(offsetX));
  };
  const name = (index: number) => shortened(classes.at(index) ?? '');

  return (
    <figure class="heat-map">
      <p class="matrix-axis heat-across">
        Predicted{' '}
        <span>
          {name(0)} … {name(-1)}
        </span>
      </p>
      <p class="matrix-axis heat-down">Actual</p>
      <canvas
        ref={canvas}
        width={side}
        height={side}
        role="img"
        aria-label={`Heat map of the confusion matrix of ${formatCount(classes.length)} classes. The tables of classes and of the most confused pairs give its figures.`}
        onPointerMove={(event) => setPointed(pixelAt(event))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={(event) => {
          const pixel = pixelAt(event);
          if (pixel) onCell?.({ actual: pixel.actual, predicted: pixel.predicted });
        }}
      />
      <figcaption class="muted small">
        {pointed
          ? `Actually ${name(pointed.actual)}, predicted ${name(pointed.predicted)}: ${formatCount(counts[pointed.actual]?.[pointed.predicted] ?? 0)}, or ${formatPercent(pointed.share)} of the class`
          : 'Hits lie on the diagonal. The stronger a colour, the larger that share of the actual class.'}
      </figcaption>
    </figure>
  );
}
