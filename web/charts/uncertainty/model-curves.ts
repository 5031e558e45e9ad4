import type { ClassCurves, ModelSummary } from '#core';
import { abridged, formatDecimal, formatPercent, formatScore, shortened } from '../../ui/format.ts';
import { seriesColour, type Theme } from '../../ui/theme.ts';
import { type CurveKind, curveAxes, curveDot, curveKinds } from '../curve-kinds.ts';
import type { ChartDescription } from '../description.ts';
import type { Mark } from '../marks.ts';
import { guide, line, plot, points } from '../parts.ts';

export interface ModelCurves {
  /** Of the model, for its colour. */
  index: number;
  name: string;
  curves: ClassCurves;
}

/** As many as there are colours. */
export const mostOverlaid = 10;

const titles = { roc: 'ROC curves', pr: 'Precision-recall curves' };

/** So that colour alone does not tell the models apart. */
const dashes = [[], [8, 3], [2, 2]];

/** Several models' curves on one pair of axes, each with its area in the legend. */
export function modelCurvesChart(
  kind: CurveKind,
  models: readonly ModelCurves[],
  theme: Theme,
): ChartDescription {
  const { x, y, area } = curveKinds[kind];
  const labels = models.map(
    ({ name, curves }) => `${abridged(name, 18)} ${formatDecimal(curves[area] ?? Number.NaN)}`,
  );
  const series = models.map(({ index, curves: { [kind]: curve } }, place) =>
    line(labels[place] ?? '', points(curve.x, curve.y), seriesColour(theme, index), {
      stepped: kind === 'pr' && 'after',
      borderDash: dashes[index % dashes.length],
    }),
  );
  const prevalence = models[0]?.curves.prevalence ?? 0;
  series.push(guide(points([0, 1], kind === 'roc' ? [0, 1] : [prevalence, prevalence]), theme));

  const tooltip = (place: number, at: number) => {
    const model = models[place];
    if (!model) return [];
    const curve = model.curves[kind];
    const threshold = curve.threshold[at];
    return [
      shortened(model.name),
      ...(threshold === undefined ? [] : [`Threshold ${formatScore(threshold)}`]),
      `${y} ${formatPercent(curve.y[at] ?? 0)}`,
      `${x} ${formatPercent(curve.x[at] ?? 0)}`,
    ];
  };
  return {
    title: titles[kind],
    alt: `${y} against ${x.toLowerCase()} for each model. The areas are: ${labels.join(', ')}.`,
    aspect: 1,
    config: plot({ ...curveAxes(kind), series, legend: true, tooltip }, theme),
    table: () => ({
      header: ['Model', 'Threshold', x, y],
      rows: models.flatMap(({ name, curves: { [kind]: curve } }) =>
        curve.x.map((along, at) => [name, curve.threshold[at] ?? null, along, curve.y[at] ?? null]),
      ),
    }),
  };
}

/** Where each model's predictions stand. */
export function operatingDots(
  kind: CurveKind,
  drawn: readonly ModelCurves[],
  models: readonly ModelSummary[],
  theme: Theme,
): Mark[] {
  return drawn.flatMap(({ index }) => curveDot(kind, models[index]?.metrics, seriesColour(theme, index)));
}
