import { pickedCell, type Result } from '../../page/state.ts';
import { basisOf } from '../overview/sentences.ts';
import { CellPicker } from './cell-picker.tsx';
import { RowTable } from './row-table.tsx';
import { cellSentence, cellTitle } from './sentences.ts';

export function RowsTab({ questions, view, summary }: Result) {
  const model = summary.models[view.model];
  const cell = pickedCell.value;
  if (!model) return null;
  return (
    <div class="stack">
      <div>
        <p class="lead">{cellSentence(summary, model, cell)}</p>
        <p class="muted">{basisOf(model)}.</p>
      </div>
      <CellPicker
        {...{ summary, model, cell }}
        onCell={(picked) => {
          pickedCell.value = picked;
        }}
      />
      <RowTable
        title={cellTitle(summary, cell)}
        questions={questions}
        ask={(slice) => questions.cellRows(view, cell, slice)}
        inputs={[view, cell.outcome, cell.actual, cell.predicted]}
      />
    </div>
  );
}
