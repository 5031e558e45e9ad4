import type { OperatingPoint } from '#core';
import { type Quantity, quantities, quantityText } from '../../charts/decisions/point-series.ts';
import { formatCount } from '../../ui/format.ts';
import type { Column } from '../../ui/tables/columns.ts';

function quantityColumn(quantity: Quantity): Column<OperatingPoint> {
  return {
    header: quantities[quantity].name,
    value: (point) => point[quantity],
    text: (point) => quantityText(point, quantity),
  };
}

export const thresholdColumn = quantityColumn('threshold');

/** The counts are the file's own; the figures are under the conditions. */
export const pointColumns: Column<OperatingPoint>[] = [
  ...(['tp', 'fp', 'fn', 'tn'] as const).map((cell) => ({
    header: cell.toUpperCase(),
    value: ({ outcomes }: OperatingPoint) => outcomes[cell],
    text: ({ outcomes }: OperatingPoint) => formatCount(outcomes[cell]),
  })),
  ...(['recall', 'specificity', 'precision', 'npv', 'f1', 'flagged', 'lift', 'cost'] as const).map(
    quantityColumn,
  ),
];

export const tunedQuantities: Quantity[] = ['recall', 'specificity', 'precision', 'f1', 'cost'];

/** For `tunedQuantities`: a tuned threshold on the file it was tuned on, and what to expect of it elsewhere. */
export function tunedColumns(point: OperatingPoint, expected?: OperatingPoint): Column<Quantity>[] {
  const column = (header: string, source?: OperatingPoint): Column<Quantity> => ({
    header,
    value: (quantity) => source?.[quantity] ?? null,
    text: (quantity) => (source ? quantityText(source, quantity) : '–'),
  });
  return [
    { header: 'Figure', value: (quantity) => quantities[quantity].name },
    column('This file', point),
    column('New data', expected),
  ];
}
