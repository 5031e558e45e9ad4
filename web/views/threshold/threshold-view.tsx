import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Conditions, ThresholdEffect, ThresholdSweep } from '#core';
import { OperatingPoints } from './operating-points.tsx';
import { PlaceOfUse } from './place-of-use.tsx';
import { effectSentence, predictiveSentence } from './sentences.ts';
import { ConsequenceCharts, MetricsByThreshold } from './sweep-charts.tsx';
import './threshold.css';

/** Whatever has no handler is shown without its control, as in a saved report. */
interface ThresholdViewProps {
  /** The positive class's name. */
  positive: string;
  /** Those that `effect` answers. */
  conditions: Conditions;
  effect: ThresholdEffect;
  /** Absent without scores. */
  sweep?: ThresholdSweep;
  /** Under the opening sentence. */
  control?: ComponentChildren;
  /** The card that chooses a threshold. */
  chooser?: ComponentChildren;
  onThreshold?: (threshold: number) => void;
  onConditions?: (changes: Partial<Conditions>) => void;
}

export function ThresholdView(props: ThresholdViewProps) {
  const { positive, conditions, effect, sweep, control, chooser, onThreshold, onConditions } = props;
  const swept = sweep && { sweep, effect, onThreshold };
  // The slider renders this once more before the effect follows, and the charts need not be drawn for that.
  const [byThreshold, consequences] = useMemo(
    () =>
      swept
        ? [
            <MetricsByThreshold key="metrics" {...swept} />,
            <ConsequenceCharts key="consequences" {...swept} />,
          ]
        : [],
    [sweep, effect, onThreshold],
  );
  return (
    <div class="stack">
      <div>
        <p class="lead">{effectSentence(effect, conditions, positive)}</p>
        <p class="muted">{predictiveSentence(effect, positive)}</p>
      </div>
      {control}
      {swept && (
        <div class={chooser ? 'threshold-choosing' : undefined}>
          {chooser}
          {byThreshold}
        </div>
      )}
      <PlaceOfUse {...{ effect, conditions, onConditions }} />
      {consequences}
      {swept && <OperatingPoints {...swept} />}
    </div>
  );
}
