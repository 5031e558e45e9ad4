import type { ClassCurves, Curve } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { type CurveKind, curveDot, curveKinds } from '../../charts/curve-kinds.ts';
import type { Mark } from '../../charts/marks.ts';
import { precisionRecallChart } from '../../charts/overview/precision-recall.ts';
import { rocChart } from '../../charts/overview/roc.ts';
import { formatDecimal } from '../../ui/format.ts';
import type { Figures } from '../../ui/metrics.ts';
import type { Theme } from '../../ui/theme.ts';
import { pickingPoints } from '../../views/overview/threshold-picks.ts';
import { mapValues } from '../map-values.ts';
import { shortScore } from './ranked-list.tsx';

interface CurveFigureProps {
  kind: CurveKind;
  curves: ClassCurves;
  /** The figures of the point in force. */
  point?: Figures;
  pointLabel?: string;
  /** Draws the curve only as far as the point at which this many cases are flagged. */
  upTo?: number;
  /** The figures of a point to aim for. */
  target?: { label: string; metrics: Figures };
  onThreshold?: (threshold: number) => void;
}

const kinds = {
  roc: { chart: rocChart, areaName: 'AUC' },
  pr: { chart: precisionRecallChart, areaName: 'Average precision' },
};

/** Past this many, single points are a smear. */
const mostDotted = 30;
const labelEvery = 4;

function startOf(curve: Curve, flagged: number): Curve {
  const length = curve.tp.findLastIndex((tp, index) => tp + (curve.fp[index] ?? 0) <= flagged) + 1;
  return mapValues(curve, (column) => column.slice(0, length));
}

/** The points passed so far, some with their thresholds. The first is no case's, and the last has its own mark. */
function passedMarks({ x, y, threshold }: Curve, theme: Theme): Mark[] {
  return threshold.slice(1, -1).map((value, at, { length }) => ({
    kind: 'dot',
    hollow: true,
    x: x[at + 1] ?? 0,
    y: y[at + 1] ?? 0,
    colour: theme.accent,
    label: at % labelEvery === 1 && at < length - 2 ? shortScore(value) : undefined,
  }));
}

/** The evaluator's ROC or precision-recall chart, whole or partly built. */
export function CurveFigure({
  kind,
  curves,
  point,
  pointLabel,
  upTo,
  target,
  onThreshold,
}: CurveFigureProps) {
  const { chart, areaName } = kinds[kind];
  const curve = upTo === undefined ? curves[kind] : startOf(curves[kind], upTo);
  const isDotted = upTo !== undefined && curves[kind].x.length <= mostDotted;
  return (
    <Chart
      describe={(theme) => chart({ curves: { main: { ...curves, [kind]: curve }, classes: [] } }, theme)}
      inputs={[kind, curves, upTo]}
      marks={(theme) => [
        ...(isDotted ? passedMarks(curve, theme) : []),
        ...curveDot(kind, point, theme.ink, pointLabel),
        ...curveDot(kind, target?.metrics, theme.danger, target?.label),
      ]}
      hint={
        upTo === undefined
          ? `${areaName} ${formatDecimal(curves[curveKinds[kind].area] ?? Number.NaN)}`
          : 'Labels are thresholds'
      }
      onPick={pickingPoints((index) => curve.threshold[index], onThreshold)}
    />
  );
}
