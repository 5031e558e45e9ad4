import type { Contour } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { curveAxes } from '../../charts/curve-kinds.ts';
import type { ChartDescription } from '../../charts/description.ts';
import { line, plot, points } from '../../charts/parts.ts';
import { core } from '../../engine/local.ts';
import { faded, type Theme } from '../../ui/theme.ts';

interface BlendMapProps {
  title: string;
  /** Without one, the map is of the arithmetic mean. */
  beta?: number;
  precision: number;
  recall: number;
  onMove: (point: { precision: number; recall: number }) => void;
}

function describe(title: string, contours: Contour[], theme: Theme): ChartDescription {
  // Each line shades all that lies above it, so the shade deepens towards the perfect corner.
  const shade = { borderWidth: 1, fill: 'end', backgroundColor: faded(theme.accent, 0.05) };
  const series = contours.map(({ recall, precision }) =>
    line('', points([...recall, 1], [...precision, precision.at(-1) ?? 0]), faded(theme.accent, 0.55), shade),
  );
  return {
    title,
    alt: 'Lines of equal value over recall and precision, rising to 1 where both are 1.',
    aspect: 1,
    config: plot({ ...curveAxes('pr'), series }, theme),
    // Where precision equals recall, every blend of them has that same value.
    marks: contours
      .filter((_, index) => index % 2 === 1)
      .map(({ level }) => ({ kind: 'text', x: level, y: level, label: String(level), colour: theme.accent })),
    table: () => ({
      header: ['Level', 'Recall', 'Precision'],
      rows: contours.flatMap(({ level, recall, precision }) =>
        recall.map((value, index) => [level, value, precision[index] ?? null]),
      ),
    }),
  };
}

/** One figure of precision and recall, as contour lines, with a model's place among them. */
export function BlendMap({ title, beta, precision, recall, onMove }: BlendMapProps) {
  const contours = () => (beta === undefined ? core.arithmeticContours() : core.fBetaContours(beta));
  const snapped = (value: number) => Number(value.toFixed(2));
  return (
    <Chart
      describe={(theme) => describe(title, contours(), theme)}
      inputs={[title, beta]}
      marks={(theme) => [{ kind: 'dot', x: recall, y: precision, colour: theme.ink, label: 'The model' }]}
      onPick={({ x, y }) => onMove({ recall: snapped(x), precision: snapped(y) })}
    />
  );
}
