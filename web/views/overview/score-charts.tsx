import type { Curve, ModelSummary } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { type Bands, type CurveValues, operatingMarks } from '../../charts/overview/curve-chart.ts';
import { precisionRecallChart } from '../../charts/overview/precision-recall.ts';
import { rocChart } from '../../charts/overview/roc.ts';
import { scoreHistogramChart, thresholdMarks } from '../../charts/overview/score-histogram.ts';
import { formatCount } from '../../ui/format.ts';
import type { OverviewAnswers } from './answers.ts';
import { sidesOf } from './sentences.ts';
import { pickingAlong, pickingPoints } from './threshold-picks.ts';

interface ScoreChartsProps extends OverviewAnswers {
  model: ModelSummary;
  bands?: Bands;
  onThreshold?: (threshold: number) => void;
}

/** The histogram, ROC and precision-recall. Each shows the threshold, and sets it when pressed. */
export function ScoreCharts({ summary, curves, histogram, model, bands, onThreshold }: ScoreChartsProps) {
  const { main } = curves;
  const { score, outcomes } = model;
  const sides = sidesOf(summary);
  if (!main) return null;

  const values: CurveValues = { curves, classes: summary.classes, bands };
  const pickOn = ({ threshold }: Curve) => pickingPoints((index) => threshold[index], sides && onThreshold);
  const beyond = histogram ? histogram.below + histogram.above : 0;

  return (
    <>
      {histogram && sides && score && (
        <Chart
          describe={(theme) =>
            scoreHistogramChart({ histogram, sides, scoreClass: score.score_class }, theme)
          }
          inputs={[histogram]}
          marks={(theme) => thresholdMarks(score, model.basis === 'threshold' ? outcomes : undefined, theme)}
          onPick={pickingAlong(score.range, onThreshold)}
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
        marks={(theme) => operatingMarks('roc', model, theme)}
        onPick={pickOn(main.roc)}
      />
      <Chart
        describe={(theme) => precisionRecallChart(values, theme)}
        inputs={[curves, bands]}
        marks={(theme) => operatingMarks('pr', model, theme)}
        onPick={pickOn(main.pr)}
      />
    </>
  );
}
