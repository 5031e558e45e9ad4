import { formatInterval } from '../../../ui/format.ts';
import { type Figures, metricFormat, metricName } from '../../../ui/metrics.ts';
import type { PlainTable } from '../../../ui/tables/columns.ts';

/** A row for each figure: to copy, or with `exact` to download. */
export function figureTable(metrics: Figures, ids: readonly string[], exact: boolean): PlainTable {
  return {
    header: ['Figure', 'Value', ...(exact ? ['95% CI low', '95% CI high'] : ['95% CI'])],
    rows: ids.map((id) => {
      const { value = null, ci } = metrics[id] ?? {};
      const format = metricFormat(id);
      if (exact) return [metricName(id), value, ...(ci ?? [null, null])];
      return [
        metricName(id),
        value === null ? 'undefined' : format(value),
        ci ? formatInterval(ci, format) : '',
      ];
    }),
  };
}
