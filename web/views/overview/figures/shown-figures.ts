import type { Figure, Summary } from '#core';
import { figureText } from '../../../ui/figure-text.ts';
import { type Figures, metricFormat, metricName } from '../../../ui/metrics.ts';
import type { Column } from '../../../ui/tables/columns.ts';

const headlineCount = 6;

/** In order of claim to a place in the headline. A model without scores has some of the later ones. */
const headlines = {
  binary: ['accuracy', 'precision', 'recall', 'f1', 'roc_auc', 'average_precision', 'specificity', 'mcc'],
  multiclass: [
    'accuracy',
    'macro_precision',
    'macro_recall',
    'macro_f1',
    'roc_auc',
    'average_precision',
    'weighted_f1',
    'mcc',
  ],
  multilabel: [
    'accuracy',
    'hamming_loss',
    'micro_f1',
    'macro_f1',
    'roc_auc',
    'average_precision',
    'macro_precision',
    'macro_recall',
  ],
};

/** The ids of the figures to show first, of those in `metrics`. */
export function headlineIds(metrics: Figures, task: Summary['task']): string[] {
  return headlines['precision' in metrics ? 'binary' : task]
    .filter((id) => id in metrics)
    .slice(0, headlineCount);
}

/** Says how a figure is taken over many classes or labels, where its own name does not. */
export function figureName(id: string, task: Summary['task']): string {
  if (task === 'multilabel' && id === 'accuracy') return 'Exact-match accuracy';
  if (task !== 'binary' && id === 'roc_auc') return 'Macro ROC AUC';
  if (task !== 'binary' && id === 'average_precision') return 'Mean average precision';
  return metricName(id);
}

/** A column of one figure for each row. `id` is the metric's. */
export function figureColumn<Row>(id: string, figureOf: (row: Row) => Figure | undefined): Column<Row> {
  return {
    header: metricName(id),
    value: (row) => figureOf(row)?.value ?? null,
    text: (row) => figureText(figureOf(row), metricFormat(id)),
  };
}
