import type { ComponentChildren } from 'preact';
import type { Conditions, Goal, ThresholdChoice } from '#core';
import { formatThreshold } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/tables/data-table.tsx';
import type { NewDataEstimate } from './out-of-bag.ts';
import { goalText, newDataSentence } from './sentences.ts';
import { tunedColumns, tunedQuantities } from './tables.ts';

interface TunedThresholdProps {
  goal: Goal;
  conditions: Conditions;
  choice: ThresholdChoice;
  newData?: NewDataEstimate;
  /** Beside the threshold. */
  action?: ComponentChildren;
}

/** The threshold that a goal gives, and its figures here and on new data. */
export function TunedThreshold({ goal, conditions, choice, newData, action }: TunedThresholdProps) {
  const { point, unreachable } = choice;
  if (!point) return <Notice>{unreachable}</Notice>;
  const { tp, fp } = point.outcomes;
  return (
    <>
      <div class="row">
        <p>
          For {goalText(goal, conditions)}: <strong>{formatThreshold(point.threshold)}</strong>
          {tp + fp === 0 && ', which flags no case'}
        </p>
        {action}
      </div>
      <DataTable
        title="The tuned threshold"
        columns={tunedColumns(point, newData?.expected)}
        rows={tunedQuantities}
      />
      {newData && <p class="muted small">{newDataSentence(newData)}</p>}
    </>
  );
}
