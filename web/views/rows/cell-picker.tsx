import { useMemo } from 'preact/hooks';
import type { CellChoice, ModelSummary, OutcomeCell, Summary } from '#core';
import { type Option, SelectField } from '../../ui/fields.tsx';
import { formatCount, shortened } from '../../ui/format.ts';
import { outcomeTitles } from './sentences.ts';

interface CellPickerProps {
  summary: Summary;
  model: ModelSummary;
  cell: CellChoice;
  onCell: (cell: CellChoice) => void;
}

function ClassPickers({ summary: { classes }, cell, onCell }: CellPickerProps) {
  const options = useMemo(
    (): Option<number | undefined>[] => [
      { value: undefined, label: 'Any' },
      ...classes.map((name, value) => ({ value, label: shortened(name, 40) })),
    ],
    [classes],
  );
  return (
    <div class="row">
      <SelectField
        label="Actual"
        options={options}
        value={cell.actual}
        onChange={(actual) => onCell({ ...cell, actual })}
      />
      <SelectField
        label="Predicted"
        options={options}
        value={cell.predicted}
        onChange={(predicted) => onCell({ ...cell, predicted })}
      />
    </div>
  );
}

/** Chooses the part of the matrix whose rows are listed. */
export function CellPicker(props: CellPickerProps) {
  const {
    summary,
    model: { outcomes },
    cell,
    onCell,
  } = props;
  if (!outcomes) {
    if (summary.task === 'multiclass') return <ClassPickers {...props} />;
    return (
      <p class="muted">Choose a label as the positive class to see its misses and false alarms apart.</p>
    );
  }
  const button = (outcome: OutcomeCell | undefined, label: string, count: number) => (
    <button
      key={label}
      type="button"
      aria-pressed={cell.outcome === outcome}
      onClick={() => onCell({ outcome })}
    >
      {label} <b>{formatCount(count)}</b>
    </button>
  );
  return (
    <div class="row">
      {button(undefined, 'All mistakes', outcomes.fp + outcomes.fn)}
      {(['fn', 'fp', 'tp', 'tn'] as const).map((outcome) =>
        button(outcome, outcomeTitles[outcome], outcomes[outcome]),
      )}
    </div>
  );
}
