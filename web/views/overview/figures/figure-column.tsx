import type { Figure } from '#core';
import { FigureText } from '../../../ui/figure.tsx';
import { metricFormat } from '../../../ui/metrics.ts';
import type { TableColumn } from '../../../ui/tables/data-table.tsx';
import { figureColumn } from './shown-figures.ts';

/** A figure column whose intervals stand back, and whose undefined values give their reason. */
export function figureCells<Row>(id: string, figureOf: (row: Row) => Figure | undefined): TableColumn<Row> {
  return {
    ...figureColumn(id, figureOf),
    // So that the values line up, with or without an interval after them.
    left: true,
    cell: (row) => {
      const figure = figureOf(row);
      return figure && <FigureText figure={figure} format={metricFormat(id)} />;
    },
  };
}
