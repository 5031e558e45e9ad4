import { intervalText, valueText } from '../../../ui/figure-text.ts';
import { type Figures, metricFormat, metricName } from '../../../ui/metrics.ts';
import type { PlainTable } from '../../../ui/tables/columns.ts';

/** A row for each figure: to copy, or with `exact` to download. */
export function figureTable(metrics: Figures, ids: readonly string[], exact: boolean): PlainTable {
  return {
    header: ['Figure', 'Value', ...(exact ? ['95% CI low', '95% CI high'] : ['95% CI'])],
    rows: ids.map((id) => {
      const [figure, format] = [metrics[id], metricFormat(id)];
      if (exact) return [metricName(id), figure?.value ?? null, ...(figure?.ci ?? [null, null])];
      return [metricName(id), valueText(figure, format), intervalText(figure, format)];
    }),
  };
}
