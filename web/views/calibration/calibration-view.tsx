import type { ComponentChildren } from 'preact';
import type { Calibration } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { forecastHistogramChart, reliabilityChart } from '../../charts/decisions/calibration.ts';
import { FigureTile } from '../../ui/figure.tsx';
import type { Figures } from '../../ui/metrics.ts';
import { Notice } from '../../ui/notice.tsx';
import { TableCard } from '../../ui/tables/data-table.tsx';
import { calibrationInTheLarge, calibrationVerdict, certaintySentence } from './sentences.ts';
import { binColumns, calibrationFigures } from './tables.ts';

interface CalibrationViewProps {
  calibration: Calibration;
  /** The positive class's name. Top labels need none. */
  positive?: string;
  /** From a bootstrap: figures to show in place of the calibration's own. */
  resampled?: Figures;
  /** Between the figures and the charts. */
  controls?: ComponentChildren;
}

export function CalibrationView({ calibration, positive = '', resampled, controls }: CalibrationViewProps) {
  const inputs = [calibration, positive];
  const certainty = certaintySentence(calibration);
  const { no_ci } = calibration.observed;
  return (
    <div class="stack">
      <div>
        <p class="lead">{calibrationVerdict(calibration)}</p>
        <p class="muted">{calibrationInTheLarge(calibration, positive)}</p>
      </div>
      <div class="tiles">
        {calibrationFigures.map(({ id, name, meaning }) => (
          <FigureTile
            key={id}
            label={name}
            lesson="beyond-auc"
            figure={resampled?.[id] ?? calibration[id]}
            detail={calibration[id].caveat ?? meaning}
          />
        ))}
      </div>
      {certainty && <Notice>{certainty}</Notice>}
      {controls}
      <div class="columns" style={{ '--column': '22rem' }}>
        <Chart
          describe={(theme) => reliabilityChart(calibration, positive, theme)}
          inputs={inputs}
          hint={`The diagonal is ideal.${no_ci ? '' : ' Bars are 95% intervals.'}`}
        />
        <Chart
          describe={(theme) => forecastHistogramChart(calibration, positive, theme)}
          inputs={inputs}
          hint="Where there are few cases, the diagram says little."
        />
        <TableCard title="Bins" hint={no_ci} columns={binColumns} rows={calibration.bins} pageSize={12} />
      </div>
      <p class="muted small">
        The slope is that of a logistic regression on the logit of the probabilities: below 1 they are too
        extreme, above 1 too timid. The intercept is fitted with the slope held at 1 (calibration in the
        large): below 0 they are too high, above 0 too low.
      </p>
    </div>
  );
}
