import type { BinKind } from '#core';
import type { Result } from '../../page/state.ts';
import { NumberField, type Option, Segmented } from '../../ui/fields.tsx';
import { Unanswered } from '../../ui/unanswered.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useModelIntervals } from '../intervals/use-model-intervals.ts';
import { CalibrationView } from './calibration-view.tsx';
import { binning } from './choices.ts';

const kinds: Option<BinKind>[] = [
  { value: 'equal_width', label: 'Equal width' },
  { value: 'equal_count', label: 'Equal count' },
];

function BinFields() {
  const { kind, bins } = binning.value;
  const change = (changes: Partial<typeof binning.value>) => {
    binning.value = { kind, bins, ...changes };
  };
  return (
    <div class="row">
      <NumberField label="Bins" whole min={1} max={100} value={bins} onChange={(bins) => change({ bins })} />
      <Segmented label="Kind of bins" options={kinds} value={kind} onChange={(kind) => change({ kind })} />
    </div>
  );
}

export function CalibrationTab(result: Result) {
  const { questions, view, summary } = result;
  const bins = binning.value;
  const { answer, problem, pending } = useAnswer(
    async () => ({ calibration: await questions.calibration(view, bins), positive: summary.positive }),
    [view.model, view.positive, view.cluster, bins],
  );
  // The Brier score of top labels is another figure than the overview's, whose bootstrap this borrows.
  const sharesBrier = answer && !pending && !answer.calibration.top_label;
  const { metrics } = useModelIntervals(result, sharesBrier ? [view.model] : [], true);
  if (!answer) return <Unanswered title="No probabilities to check" problem={problem} />;
  return <CalibrationView {...answer} resampled={metrics[0]} controls={<BinFields />} />;
}
