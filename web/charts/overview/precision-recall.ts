import { formatDecimal } from '../../ui/format.ts';
import type { Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { type CurveValues, curveChart } from './curve-chart.ts';

export function precisionRecallChart(values: CurveValues, theme: Theme): ChartDescription {
  const { main, classes } = values.curves;
  const prevalence = main?.prevalence ?? 0;
  const area = formatDecimal(main?.average_precision ?? Number.NaN);
  return curveChart(
    values,
    {
      kind: 'pr',
      title: 'Precision-recall curve',
      headline: `${classes.length > 0 ? 'Mean average' : 'Average'} precision ${area}`,
      alt: `Precision against recall at every threshold. Average precision is ${area}; chance gives ${formatDecimal(prevalence)}.`,
      chance: [prevalence, prevalence],
      marks: [
        { kind: 'text', x: 0, y: prevalence, label: 'chance', colour: theme.muted },
        { kind: 'dot', x: 1, y: 1, hollow: true, colour: theme.muted },
      ],
    },
    theme,
  );
}
