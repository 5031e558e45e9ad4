import type { Figures } from '../ui/metrics.ts';
import type { Mark } from './marks.ts';
import { unitAxis } from './parts.ts';

/** The titles of each curve's axes, the ids of the metrics along them, and that of its area. */
export const curveKinds = {
  roc: { x: 'False positive rate', y: 'Recall', at: ['fpr', 'recall'], area: 'roc_auc' },
  pr: { x: 'Recall', y: 'Precision', at: ['recall', 'precision'], area: 'average_precision' },
} as const;

export type CurveKind = keyof typeof curveKinds;

export const curveAxes = (kind: CurveKind) => ({
  x: unitAxis(curveKinds[kind].x),
  y: unitAxis(curveKinds[kind].y),
});

/** A dot where predictions with these figures stand, unless one of its two is undefined. */
export function curveDot(
  kind: CurveKind,
  metrics: Figures | undefined,
  colour: string,
  label?: string,
): Mark[] {
  const [x, y] = curveKinds[kind].at.map((id) => metrics?.[id]?.value);
  return typeof x === 'number' && typeof y === 'number' ? [{ kind: 'dot', x, y, colour, label }] : [];
}
