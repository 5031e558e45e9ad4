import { formatDecimal } from '../../ui/format.ts';
import type { Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { type CurveValues, curveChart } from './curve-chart.ts';

export function rocChart(values: CurveValues, theme: Theme): ChartDescription {
  const area = formatDecimal(values.curves.main?.roc_auc ?? Number.NaN);
  return curveChart(
    values,
    {
      kind: 'roc',
      title: 'ROC curve',
      headline: `${values.curves.classes.length > 0 ? 'Macro AUC' : 'AUC'} ${area}`,
      alt: `Recall against the false positive rate at every threshold. The area under it is ${area}; chance gives 0.5.`,
      chance: [0, 1],
      marks: [
        { kind: 'text', x: 0.5, y: 0.5, label: 'chance', colour: theme.muted },
        { kind: 'dot', x: 0, y: 1, hollow: true, colour: theme.muted },
      ],
    },
    theme,
  );
}
