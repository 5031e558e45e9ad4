import { useState } from 'preact/hooks';
import { bootstrap } from '../../engine/bootstrap.ts';
import type { TabProps } from '../../page/tabs.ts';
import { NumberField } from '../../ui/fields.tsx';
import type { OverviewProps } from '../overview/overview.tsx';
import { resampling } from './choices.ts';
import { ClusterField } from './cluster-field.tsx';
import { cheapParts } from './cost.ts';
import { ResamplingStatus } from './resampling-status.tsx';
import { resamplingOf } from './sentences.ts';
import { useResampled } from './use-resampled.ts';

function ResamplingFields() {
  const [isOpen, setIsOpen] = useState(false);
  const { resamples, seed } = resampling.value;
  const change = (changes: Partial<typeof resampling.value>) => {
    resampling.value = { ...resampling.value, ...changes };
  };
  return (
    <>
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Bootstrap settings
      </button>
      {isOpen && (
        <>
          <NumberField
            label="Resamples"
            whole
            min={100}
            max={50_000}
            value={resamples}
            onChange={(value) => change({ resamples: value })}
          />
          <NumberField
            label="Seed"
            whole
            min={0}
            max={2 ** 32 - 1}
            value={seed}
            onChange={(value) => change({ seed: value })}
          />
        </>
      )}
    </>
  );
}

/** The overview's bootstrap. Scores are resampled apart from labels, so a new threshold leaves their intervals. */
export function useIntervals(props: TabProps): OverviewProps['intervals'] {
  const { questions, view, summary } = props;
  const model = summary.models[view.model];
  const options = resampling.value;
  const cheap = model && cheapParts(summary, model, view, options.resamples);
  const shared = [options, view.model, summary.positive_index, view.cluster];
  const labels = useResampled(
    questions,
    ['labels', ...shared, view.thresholds[view.model], view.beta],
    Boolean(cheap?.labels),
    (watching) => bootstrap(questions, view, { ...options, scores: false }, watching),
  );
  const scores = useResampled(
    questions,
    ['scores', ...shared, view.top_k],
    Boolean(cheap?.scores),
    (watching) => bootstrap(questions, view, { ...options, labels: false }, watching),
  );
  const done = [labels.answer && `Bootstrap: ${resamplingOf(labels.answer)}.`, scores.answer?.no_bands];
  return {
    metrics: { ...labels.answer?.metrics, ...scores.answer?.metrics },
    bands: scores.answer?.bands,
    control: (
      <div class="row interval-controls">
        <ResamplingStatus jobs={[labels, scores]} done={done.filter(Boolean).join(' ')} />
        <ResamplingFields />
        <ClusterField {...props} />
      </div>
    ),
  };
}
