import type { Curve, ModelSummary } from '#core';
import { Chart } from '../../charts/chart.tsx';
import type { Picked } from '../../charts/live-chart.ts';
import { type Bands, type CurveValues, operatingMarks } from '../../charts/overview/curve-chart.ts';
import { precisionRecallChart } from '../../charts/overview/precision-recall.ts';
import { rocChart } from '../../charts/overview/roc.ts';
import { scoreHistogramChart, thresholdMarks } from '../../charts/overview/score-histogram.ts';
import { formatCount } from '../../ui/format.ts';
import type { OverviewAnswers } from './answers.ts';
import { sidesOf } from './sentences.ts';
import { snapped, stepFor } from './threshold-steps.ts';

interface ScoreChartsProps extends OverviewAnswers {
  model: ModelSummary;
  bands?: Bands;
  onThreshold?: (threshold: number) => void;
}

/** The histogram, ROC and precision-recall. Each shows the threshold, and sets it when pressed. */
export function ScoreCharts({ summary, curves, histogram, model, bands, onThreshold }: ScoreChartsProps) {
  const { main } = curves;
  const { score, outcomes, metrics } = model;
  const sides = sidesOf(summary);
  if (!main) return null;

  const values: CurveValues = { curves, classes: summary.classes, bands };
  const pickOn = ({ threshold }: Curve) =>
    sides && onThreshold
      ? ({ nearest }: Picked) => {
          const found = nearest && threshold[nearest.index];
          if (found !== undefined && !Number.isNaN(found)) onThreshold(found);
        }
      : undefined;
  const dragLine = ({ x }: Picked) => {
    if (!score) return;
    const [low, high] = score.range;
    onThreshold?.(snapped(Math.max(low, Math.min(high, x)), stepFor(score.range)));
  };
  const beyond = histogram ? histogram.below + histogram.above : 0;
  const [fpr, recall, precision] = [metrics.fpr?.value, metrics.recall?.value, metrics.precision?.value];

  return (
    <>
      {histogram && sides && score && (
        <Chart
          describe={(theme) =>
            scoreHistogramChart({ histogram, sides, scoreClass: score.score_class }, theme)
          }
          inputs={[histogram]}
          marks={(theme) => thresholdMarks(score, model.basis === 'threshold' ? outcomes : undefined, theme)}
          onPick={onThreshold && dragLine}
          hint={
            beyond > 0
              ? `The outer bars include ${formatCount(beyond)} beyond the axis`
              : onThreshold && 'Drag the line to move the threshold'
          }
        />
      )}
      <Chart
        describe={(theme) => rocChart(values, theme)}
        inputs={[curves, bands]}
        marks={(theme) => operatingMarks(fpr, recall, model.basis, theme)}
        onPick={pickOn(main.roc)}
      />
      <Chart
        describe={(theme) => precisionRecallChart(values, theme)}
        inputs={[curves, bands]}
        marks={(theme) => operatingMarks(recall, precision, model.basis, theme)}
        onPick={pickOn(main.pr)}
      />
    </>
  );
}
