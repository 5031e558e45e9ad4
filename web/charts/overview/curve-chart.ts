import type { ClassCurves, Curve, Curves, ModelSummary } from '#core';
import { formatCount, formatPercent, formatScore, shortened } from '../../ui/format.ts';
import type { PlainTable } from '../../ui/tables/columns.ts';
import { faded, seriesColour, type Theme } from '../../ui/theme.ts';
import { type CurveKind, curveAxes, curveDot, curveKinds } from '../curve-kinds.ts';
import type { ChartDescription } from '../description.ts';
import type { Mark } from '../marks.ts';
import { band, guide, line, plot, points, type Series } from '../parts.ts';

/** Where each curve would lie, 95 times in 100. */
export type Bands = Partial<Record<CurveKind, Record<'x' | 'low' | 'high', number[]>>>;

export interface CurveValues {
  curves: Curves;
  /** The names of the classes that have a curve of their own. */
  classes?: readonly string[];
  bands?: Bands;
}

interface CurveStyle {
  kind: CurveKind;
  title: string;
  headline: string;
  alt: string;
  /** The heights of chance at the left and right edges. */
  chance: [number, number];
  marks: Mark[];
}

interface Named {
  name: string;
  curve: Curve;
}

/** Beyond this, a legend would crowd out the chart, and no palette keeps the lines apart. */
const mostColoured = 10;

function pointLines({ name, curve }: Named, index: number, kind: CurveKind, named: boolean): string[] {
  const { x, y } = curveKinds[kind];
  const [threshold, tp = 0, fp = 0] = [curve.threshold[index], curve.tp[index], curve.fp[index]];
  return [
    ...(named ? [shortened(name)] : []),
    ...(threshold === undefined
      ? []
      : [`Threshold ${formatScore(threshold)}`, `TP ${formatCount(tp)}, FP ${formatCount(fp)}`]),
    `${y} ${formatPercent(curve.y[index] ?? 0)}`,
    `${x} ${formatPercent(curve.x[index] ?? 0)}`,
  ];
}

function curveTable(all: Named[], kind: CurveKind): PlainTable {
  const { x, y } = curveKinds[kind];
  const rows = all.flatMap(({ name, curve }) =>
    curve.x.map((_, index) => [
      name,
      ...[curve.threshold, curve.x, curve.y, curve.tp, curve.fp].map((column) => column[index] ?? null),
    ]),
  );
  const skipped = all.length > 1 ? 0 : 1;
  return {
    header: ['Class', 'Threshold', x, y, 'TP', 'FP'].slice(skipped),
    rows: rows.map((row) => row.slice(skipped)),
  };
}

/** What ROC and precision-recall share: one shaded curve, or a curve for each class and their mean. */
export function curveChart(
  { curves, classes = [], bands }: CurveValues,
  style: CurveStyle,
  theme: Theme,
): ChartDescription {
  const { kind, title, headline, alt, chance, marks } = style;
  const isMany = curves.classes.length > 0;
  const isColoured = curves.classes.length <= mostColoured;
  const drawn = [...(curves.main ? [curves.main] : []), ...curves.classes];
  const nameOf = ({ positive }: ClassCurves) =>
    positive === undefined ? 'Macro average' : classes[positive] || 'Positive class';
  const all = drawn.map((entry) => ({ name: nameOf(entry), curve: entry[kind] }));
  // These curves have no sharp turns, and round corners take three times as long to draw.
  const path = { stepped: kind === 'pr' && 'after', borderJoinStyle: 'miter' } as const;
  const shading = bands?.[kind];

  const series: Series[] = all.map(({ name, curve }, index) => {
    const [label, data] = [shortened(name, 18), points(curve.x, curve.y)];
    if (!isMany) {
      return line(label, data, theme.accent, {
        ...path,
        fill: 'origin',
        backgroundColor: faded(theme.accent, 0.07),
      });
    }
    if (index === 0) return line(label, data, theme.ink, { ...path, borderWidth: 3 });
    const colour = isColoured ? seriesColour(theme, index - 1) : faded(theme.accent, 0.35);
    return line(label, data, colour, { ...path, borderWidth: 1.5 });
  });
  if (shading)
    series.push(...band(points(shading.x, shading.low), points(shading.x, shading.high), theme.accent));
  const isEmpty = all.every(({ curve }) => curve.x.length === 0);
  if (!isEmpty) series.push(guide(points([0, 1], chance), theme));

  const emptiness: Mark = {
    kind: 'text',
    x: 0,
    y: 0.6,
    label: 'No curve: the truth has one class only',
    colour: theme.ink,
  };
  const tooltip = (at: number, index: number) => (all[at] ? pointLines(all[at], index, kind, isMany) : []);
  return {
    title,
    headline: shading ? `${headline}, with a 95% band` : headline,
    alt: isEmpty ? `${emptiness.label}.` : alt,
    aspect: 1,
    config: plot({ ...curveAxes(kind), series, legend: isMany && isColoured, tooltip }, theme),
    marks: isEmpty ? [emptiness] : marks,
    table: () => curveTable(all, kind),
  };
}

/** The dot for the predictions in force. Those that no threshold gave need not lie on the curve. */
export function operatingMarks(kind: CurveKind, { metrics, basis }: ModelSummary, theme: Theme): Mark[] {
  const label = { threshold: undefined, labels: 'labels', highest_score: 'highest score' }[basis];
  return curveDot(kind, metrics, theme.ink, label);
}
