import { useState } from 'preact/hooks';
import { matrixActions } from '../../../export/actions.ts';
import { Card } from '../../../ui/card.tsx';
import { type Option, Segmented } from '../../../ui/fields.tsx';
import { HeatMap } from './heat-map.tsx';
import type { Shares } from './matrix.ts';
import { MatrixTable, type MatrixViewProps } from './matrix-table.tsx';

const mostInTable = 30;

const shareOptions: Option<Shares>[] = [
  { value: 'counts', label: 'Counts' },
  { value: 'row', label: '% of row' },
  { value: 'column', label: '% of column' },
  { value: 'all', label: '% of all' },
];

interface MatrixCardProps extends Omit<MatrixViewProps, 'shares'> {
  title?: string;
  hint?: string;
}

/** A matrix in a card, with its choice of counts or shares and its exports. */
export function ConfusionMatrix({ title = 'Confusion matrix', hint, ...view }: MatrixCardProps) {
  const [shares, setShares] = useState<Shares>('counts');
  const { matrix } = view;
  const isLarge = matrix.classes.length > mostInTable;
  const actions = matrixActions(title, matrix, isLarge ? 'counts' : shares);
  return (
    <Card title={title} hint={hint} actions={actions} class="matrix-card">
      {isLarge ? (
        <HeatMap {...view} />
      ) : (
        <>
          <MatrixTable {...view} shares={shares} />
          <Segmented label="What the cells show" options={shareOptions} value={shares} onChange={setShares} />
        </>
      )}
    </Card>
  );
}
