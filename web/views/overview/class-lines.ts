// The per-class report, for the page's table and for those of the readable reports.
import type { AverageRow, ClassReport, ClassRow } from '#core';

export interface ClassLine {
  name: string;
  /** Absent for an average. */
  index?: number;
  figures: AverageRow & Partial<ClassRow>;
}

export const classLines = (names: readonly string[], { classes }: ClassReport): ClassLine[] =>
  classes.map((figures, index) => ({ name: names[index] ?? '', index, figures }));

export const averageLines = ({ macro, weighted, micro }: ClassReport): ClassLine[] => [
  { name: 'Macro average', figures: macro },
  { name: 'Weighted average', figures: weighted },
  { name: 'Micro average', figures: micro },
];

/** The metrics that get a column. */
export function classMetricIds({ classes }: ClassReport) {
  const areas = classes.some((row) => row.roc_auc) ? (['roc_auc', 'average_precision'] as const) : [];
  return ['precision', 'recall', 'f1', ...areas] as const;
}
