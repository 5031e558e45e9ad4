import type { ReliabilityBin } from '#core';
import { formatCount, formatInterval, formatPercent } from '../../ui/format.ts';
import type { Column } from '../../ui/tables/columns.ts';

export const calibrationFigures = [
  { id: 'ece', name: 'ECE', meaning: 'Mean gap in the bins; 0 is ideal' },
  { id: 'brier', name: 'Brier score', meaning: 'Mean squared error; 0 is ideal' },
  { id: 'slope', name: 'Slope', meaning: '1 is ideal' },
  { id: 'intercept', name: 'Intercept', meaning: '0 is ideal' },
] as const;

function column(
  header: string,
  value: (bin: ReliabilityBin) => number | null,
  format = (share: number) => formatPercent(share),
): Column<ReliabilityBin> {
  return { header, value, text: (bin) => format(value(bin) ?? Number.NaN) };
}

export const binColumns: Column<ReliabilityBin>[] = [
  { header: 'Bin', value: ({ from, to }) => formatInterval([from, to], formatPercent) },
  column('Cases', ({ cases }) => cases, formatCount),
  column('Predicted', ({ predicted }) => predicted),
  column('Observed', ({ observed }) => observed.value),
  { header: '95% CI', value: ({ observed: { ci } }) => (ci ? formatInterval(ci, formatPercent) : null) },
];
