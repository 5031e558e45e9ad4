import type { ThresholdEffect, ThresholdSweep } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { gainsChart, liftChart, precisionRecallAtPrevalenceChart } from '../../charts/decisions/by-rank.ts';
import { costChart, metricsByThresholdChart } from '../../charts/decisions/by-threshold.ts';
import { decisionCurveChart } from '../../charts/decisions/decision-curve.ts';
import { dotAt } from '../../charts/decisions/point-series.ts';
import type { Mark } from '../../charts/marks.ts';
import { formatDecimal } from '../../ui/format.ts';
import { Needs } from '../../ui/notice.tsx';
import type { Theme } from '../../ui/theme.ts';
import { pickingAlong, pickingPoints } from '../overview/threshold-picks.ts';

export interface SweepProps {
  sweep: ThresholdSweep;
  effect: ThresholdEffect;
  onThreshold?: (threshold: number) => void;
}

/** For a chart whose x is the threshold: the line that shows it, and the drag that moves it. */
function alongThreshold({ sweep, effect, onThreshold }: SweepProps) {
  return {
    inputs: [sweep],
    marks: ({ ink }: Theme): Mark[] => [
      { kind: 'vertical', x: effect.point.threshold, colour: ink, dashed: effect.from_labels },
    ],
    onPick: pickingAlong(sweep.range, onThreshold),
  };
}

export function MetricsByThreshold(props: SweepProps) {
  return (
    <Chart describe={(theme) => metricsByThresholdChart(props.sweep, theme)} {...alongThreshold(props)} />
  );
}

export function ConsequenceCharts(props: SweepProps) {
  const { sweep, effect, onThreshold } = props;
  const { by_rank, decision_curve, prevalence, average_precision } = sweep;
  const byRank = {
    inputs: [sweep],
    onPick: pickingPoints((index) => by_rank[index]?.threshold, onThreshold),
  };
  return (
    <>
      <div class="columns" style={{ '--column': '21rem' }}>
        <Chart
          describe={(theme) => precisionRecallAtPrevalenceChart(sweep, theme)}
          marks={(theme) => dotAt(effect.point, 'recall', 'precision', theme)}
          hint={`Average precision ${formatDecimal(average_precision)}. The dashed line is chance.`}
          {...byRank}
        />
        <Chart
          describe={(theme) => costChart(sweep, theme)}
          hint="Misses and false alarms, each at its cost."
          {...alongThreshold(props)}
        />
        {decision_curve ? (
          <Chart
            describe={(theme) => decisionCurveChart(decision_curve, prevalence, theme)}
            inputs={[sweep]}
            hint="The model helps where its line is above both others."
            onPick={pickingPoints((index) => decision_curve.threshold[index], onThreshold)}
          />
        ) : (
          <Needs title="No decision curve">
            It needs a column of probabilities or logits, since it reads each score as a risk.
          </Needs>
        )}
      </div>
      <div class="columns" style={{ '--chart-height': '20rem' }}>
        <Chart
          describe={(theme) => gainsChart(sweep, theme)}
          marks={(theme) => dotAt(effect.point, 'flagged', 'recall', theme)}
          hint="What you find by checking only the top of the list."
          {...byRank}
        />
        <Chart
          describe={(theme) => liftChart(sweep, theme)}
          marks={(theme) => dotAt(effect.point, 'flagged', 'lift', theme)}
          hint="How many times better that is than picking at random."
          {...byRank}
        />
      </div>
    </>
  );
}
