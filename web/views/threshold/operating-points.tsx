import { useMemo, useState } from 'preact/hooks';
import type { OperatingPoint } from '#core';
import { type Option, Segmented } from '../../ui/fields.tsx';
import { formatThreshold } from '../../ui/format.ts';
import { TableCard } from '../../ui/tables/data-table.tsx';
import type { SweepProps } from './sweep-charts.tsx';
import { pointColumns, thresholdColumn } from './tables.ts';

type Spacing = 'round_thresholds' | 'recall_steps';

const spacings: Option<Spacing>[] = [
  { value: 'round_thresholds', label: 'By threshold' },
  { value: 'recall_steps', label: 'By recall' },
];

export function OperatingPoints({ sweep, effect, onThreshold }: SweepProps) {
  const [spacing, setSpacing] = useState<Spacing>('round_thresholds');
  const rows = sweep[spacing];
  const current = rows.find(({ threshold }) => !effect.from_labels && threshold === effect.point.threshold);
  // Most moves of the threshold change nothing here, and the table is too large to render at each.
  return useMemo(() => {
    const button = ({ threshold }: OperatingPoint) => (
      <button type="button" class="link" onClick={() => onThreshold?.(threshold)}>
        {formatThreshold(threshold)}
      </button>
    );
    return (
      <TableCard
        title="Operating points"
        hint={`The counts are this file’s own.${onThreshold ? ' Choose a threshold to use it.' : ''}`}
        controls={<Segmented label="Which points" options={spacings} value={spacing} onChange={setSpacing} />}
        columns={[{ ...thresholdColumn, cell: onThreshold && button }, ...pointColumns]}
        rows={rows}
        isCurrent={(point) => point === current}
      />
    );
  }, [rows, current, onThreshold]);
}
