import { useMemo } from 'preact/hooks';
import type { Simulation } from '#core';
import { core, examine } from '../../../engine/local.ts';
import { unwrap } from '../../../engine/problem.ts';
import { downloadCsv } from '../../../export/download.ts';
import { takeFiles } from '../../../page/file-picker.tsx';
import { toCsv } from '../../../report/csv.ts';
import { Card } from '../../../ui/card.tsx';
import { firstView } from '../../../views/defaults.ts';
import { PageBar } from '../../classroom/page-bar.tsx';
import { CaseGrid } from '../../figures/case-grid.tsx';
import { castOf } from '../../figures/cast.ts';
import { CurveFigure } from '../../figures/curve-figure.tsx';
import { MetricMeters } from '../../figures/meters.tsx';
import { Beside, Sheet } from '../../figures/panel.tsx';
import { ScoreDots } from '../../figures/score-dots.tsx';
import { Control } from '../../frame/controls.tsx';
import { fieldOf, seed, slider, withinRange } from '../../frame/dial.ts';
import { present } from '../../frame/material.ts';
import { useLink } from '../../frame/use-link.ts';
import {
  prevalenceDial,
  separationDial,
  stretchDial,
  thresholdDial,
  times,
} from '../../lessons/shared/dials.ts';
import { mapValues } from '../../map-values.ts';
import './playground.css';

const dials = {
  threshold: thresholdDial,
  separation: { ...separationDial(1.5, -2), label: 'Separation' },
  spread: slider({ label: 'Spread', min: 0.3, max: 3, step: 0.1, start: 1, show: times }),
  prevalence: prevalenceDial(0.4),
  stretch: { ...stretchDial, label: 'Miscalibration' },
  size: slider({ label: 'Sample size', min: 20, max: 5000, step: 10, start: 200 }),
  seed: seed(),
};
const names = Object.keys(dials) as (keyof typeof dials)[];
const shownMetrics = ['accuracy', 'recall', 'precision', 'f1', 'mcc', 'log_loss'];
const cast = castOf({ positive: 'positive', negative: 'negative' });
const mostDots = 200;
const fileName = 'playground.csv';

function csvOf(simulation: Simulation): string {
  const { truth, score } = unwrap(core.simulatedCases(simulation));
  return toCsv([['y_true', 'y_score'], ...truth.map((label, row) => [label, score[row]])]);
}

export function Playground() {
  const linked = useLink(mapValues(dials, fieldOf));
  const { threshold, ...simulation } = linked.state;
  const ask = examine('simulate', simulation);
  const view = { ...firstView, thresholds: [threshold] };
  const model = present(ask.summary(view).models[0]);
  const curves = useMemo(() => present(ask.curves(view).main), [JSON.stringify(simulation)]);
  const onThreshold = (value: number) => linked.update({ threshold: withinRange(thresholdDial, value) });
  const cases = ask.rankedCases(view, mostDots);

  return (
    <div class="stack">
      <PageBar title="Playground" linked={linked} />
      <div class="playground">
        <div class="dials">
          {names.map((name) => (
            <Control
              key={name}
              dial={dials[name]}
              value={linked.state[name]}
              onChange={(value) => linked.update({ [name]: value })}
            />
          ))}
          <div class="row screen-only">
            <button type="button" class="link" onClick={() => downloadCsv(fileName, csvOf(simulation))}>
              Download the data
            </button>
            <button
              type="button"
              class="link"
              onClick={() => takeFiles([new File([csvOf(simulation)], fileName)])}
            >
              Open in the evaluator
            </button>
          </div>
        </div>
        <div class="playground-scores">
          <Beside aside={<MetricMeters model={model} ids={shownMetrics} />}>
            <Sheet>
              <ScoreDots
                {...{ cases, cast, threshold, onThreshold }}
                strip={matchMedia('(width >= 40rem)').matches}
              />
            </Sheet>
          </Beside>
        </div>
        <div class="playground-results">
          <Beside>
            <Card title="Confusion matrix">
              <CaseGrid compact outcomes={present(model.outcomes)} cast={cast} />
            </Card>
            <CurveFigure kind="roc" curves={curves} point={model.metrics} onThreshold={onThreshold} />
            <CurveFigure kind="pr" curves={curves} point={model.metrics} onThreshold={onThreshold} />
          </Beside>
        </div>
      </div>
    </div>
  );
}
