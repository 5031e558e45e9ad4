import { formatDecimal } from '../../ui/format.ts';
import type { Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { type CurveValues, curveChart } from './curve-chart.ts';

export function precisionRecallChart(values: CurveValues, theme: Theme): ChartDescription {
  const { average_precision: area, prevalence = 0 } = values.curves.main ?? {};
  return curveChart(
    values,
    {
      kind: 'pr',
      title: 'Precision-recall curve',
      alt: `Precision against recall at every threshold. Average precision is ${formatDecimal(area ?? Number.NaN)}; chance gives ${formatDecimal(prevalence)}.`,
      x: 'Recall',
      y: 'Precision',
      chance: [prevalence, prevalence],
      marks: [
        { kind: 'text', x: 0, y: prevalence, label: 'chance', colour: theme.muted },
        { kind: 'dot', x: 1, y: 1, hollow: true, colour: theme.muted },
      ],
    },
    theme,
  );
}
