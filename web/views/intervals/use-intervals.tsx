import { useState } from 'preact/hooks';
import type { Result } from '../../page/state.ts';
import { NumberField } from '../../ui/fields.tsx';
import type { OverviewProps } from '../overview/overview.tsx';
import { resampling } from './choices.ts';
import { ClusterField } from './cluster-field.tsx';
import { ResamplingStatus } from './resampling-status.tsx';
import { useModelIntervals } from './use-model-intervals.ts';

function ResamplingFields() {
  const [isOpen, setIsOpen] = useState(false);
  const { resamples, seed } = resampling.value;
  const change = (changes: Partial<typeof resampling.value>) => {
    resampling.value = { ...resampling.value, ...changes };
  };
  return (
    <>
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Resamples and seed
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

/** The overview's bootstrap, with its line of controls. */
export function useIntervals(props: Result): OverviewProps['intervals'] {
  const { jobs, metrics, bands, done } = useModelIntervals(props, [props.view.model], true);
  return {
    metrics: metrics[0],
    bands,
    control: (
      <div class="row interval-controls">
        <ResamplingStatus jobs={jobs} done={done} />
        <ResamplingFields />
        <ClusterField {...props} />
      </div>
    ),
  };
}
