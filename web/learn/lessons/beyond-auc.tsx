import type { Conditions, Goal } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { curveDot } from '../../charts/curve-kinds.ts';
import { reliabilityChart } from '../../charts/decisions/calibration.ts';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import { seriesColour } from '../../ui/theme.ts';
import { rivalsChart } from '../figures/lesson-charts.ts';
import { Meter, MetricMeters, say } from '../figures/meters.tsx';
import { Beside } from '../figures/panel.tsx';
import { slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { atThreshold, chosenPoint, curvesOf, judge, simulated } from '../frame/material.ts';
import { scoresAndCurve } from './shared/curve-building.tsx';
import { stretchDial, wholePercent } from './shared/dials.ts';

const forecaster = (stretch: number) => ({ separation: 1.2, size: 2000, stretch });

/** The dial doubles one cost or the other. */
const costsAt = (doublings: number) => ({
  miss_cost: 2 ** Math.max(0, doublings),
  false_alarm_cost: 2 ** Math.max(0, -doublings),
});

/** Two models whose ROC curves are mirror images, each at its best point for a goal. */
async function rivalsFor(goal: Goal, costs?: Partial<Conditions>) {
  const rival = async (name: string, spread: number) => {
    const material = simulated({ separation: 1.3, spread, size: 1000 });
    const point = await chosenPoint(material, goal, costs);
    const model = await judge(atThreshold(material, point.threshold));
    return { name, point, model, curves: await curvesOf(material) };
  };
  const rivals = [await rival('Model A', 2), await rival('Model B', 0.5)] as const;
  const chart = (
    <Chart
      key="rivals"
      describe={(theme) => rivalsChart(rivals, theme)}
      inputs={[]}
      marks={(theme) =>
        rivals.flatMap(({ name, model }, index) =>
          curveDot('roc', model.metrics, seriesColour(theme, index), name),
        )
      }
      hint={rivals.map(({ name, model }) => `${name}: AUC ${say(model, 'roc_auc')}`).join(' · ')}
    />
  );
  return { rivals, chart };
}

export const beyondAuc = defineLesson({
  slug: 'beyond-auc',
  title: 'What AUC can’t see',
  about: 'Honest probabilities, and the part of the curve that you will really use.',
  dials: {
    stretch: stretchDial,
    specificity: slider({
      label: 'Negatives that must be cleared',
      min: 0.3,
      max: 0.99,
      step: 0.01,
      start: 0.95,
      show: wholePercent,
    }),
    costs: slider({
      label: 'Cost of a miss : of a false alarm',
      min: -3,
      max: 3,
      step: 1,
      start: 1,
      show: (doublings) => Object.values(costsAt(doublings)).join(' : '),
    }),
  },
  steps: [
    {
      title: 'Stretch the scores',
      controls: ['stretch'],
      printed: { stretch: 3 },
      keep: 'AUC sees only the order of the scores, never their size.',
      async show({ at }) {
        const { model, figure } = await scoresAndCurve(forecaster(at.stretch), 'roc');
        return {
          figure,
          text: (
            <p>
              Stretching pushes every score towards 0 or 1, so that the model sounds sure of itself. Below ×
              1, it huddles them around a half.
            </p>
          ),
          guess: {
            ask: 'Stretch the scores far apart. AUC will…',
            answers: [
              { label: 'Rise', why: 'The wrong scores move outwards too, and no dot overtakes another.' },
              {
                label: 'Stay',
                right: true,
                why: `No dot overtakes another, so it stays at ${say(model, 'roc_auc')}.`,
              },
              { label: 'Fall', why: 'For that, a negative would have to overtake a positive.' },
            ],
          },
        };
      },
    },
    {
      title: 'Does 90% mean 90%?',
      controls: ['stretch'],
      start: { stretch: 3 },
      keep: 'If people will act on the probabilities, check calibration and log loss as well as AUC.',
      async show({ at }) {
        const material = simulated(forecaster(at.stretch));
        const model = await judge(material);
        const calibration = await material.ask.calibration(material.view, { kind: 'equal_width', bins: 10 });
        return {
          text: (
            <>
              <p>
                Of the cases that are given 90%, nine in ten should be positive. A model that keeps such
                promises is <strong>calibrated</strong>, and lies on the diagonal.
              </p>
              <p>
                <strong>Log loss</strong> and the <strong>Brier score</strong> charge for each probability by
                how far off it was, so lower is better. Find the stretch that makes them least.
              </p>
            </>
          ),
          figure: (
            <Beside aside={<MetricMeters model={model} ids={['roc_auc', 'log_loss', 'brier']} />}>
              <Chart
                describe={(theme) => reliabilityChart(calibration, 'positive', theme)}
                inputs={[calibration]}
              />
            </Beside>
          ),
        };
      },
    },
    {
      title: 'Same area, other shape',
      controls: ['specificity'],
      keep: 'AUC averages over all thresholds, but you will use only one.',
      async show({ at }) {
        const { rivals, chart } = await rivalsFor({ aim: 'specificity', value: at.specificity });
        const meters = rivals.map(({ name, point }) => (
          <Meter key={name} label={`Recall of ${name}`} value={point.recall} format={formatPercent} />
        ));
        return {
          text: (
            <>
              <p>
                These two models have the same AUC, but their curves cross. A is very sure of some positives
                and lost on the rest. B is very sure of some negatives.
              </p>
              <p>
                Say that you must clear {wholePercent(at.specificity)} of the negatives: that share is the{' '}
                <strong>specificity</strong>. Who finds more? Now relax the demand.
              </p>
            </>
          ),
          figure: <Beside aside={meters}>{chart}</Beside>,
        };
      },
    },
    {
      title: 'Put a price on mistakes',
      controls: ['costs'],
      keep: 'Between models of equal AUC, the costs of the two mistakes decide.',
      async show({ at }) {
        const costs = costsAt(at.costs);
        const { rivals, chart } = await rivalsFor({ aim: 'cost', value: 0 }, costs);
        const [a, b] = [formatDecimal(rivals[0].point.cost), formatDecimal(rivals[1].point.cost)];
        const cheaper = rivals[0].point.cost < rivals[1].point.cost ? rivals[0] : rivals[1];
        const meters = rivals.map(({ name, point }) => (
          <Meter key={name} label={`${name}: cost per case`} value={point.cost} />
        ));
        return {
          text: (
            <>
              <p>
                Let a miss cost {costs.miss_cost} and a false alarm {costs.false_alarm_cost}. Each model gets
                the threshold that makes its bill smallest.
              </p>
              <p>
                A costs {a} per case and B {b}, so{' '}
                <strong>{a === b ? 'it is a tie' : `${cheaper.name} wins`}</strong>. Slide the prices the
                other way. The AUC would never have told you.
              </p>
            </>
          ),
          figure: <Beside aside={meters}>{chart}</Beside>,
        };
      },
    },
  ],
  question: () => ({
    ask: 'You divide every probability of a well calibrated model by 10. What happens?',
    answers: [
      {
        label: 'AUC and log loss both get worse',
        why: 'Log loss does. But the order of the cases is as before, and that is all AUC sees.',
      },
      {
        label: 'AUC stays, and log loss gets worse',
        right: true,
        why: 'The order is unchanged, while every probability is now far too low. A high AUC is no reason to trust a probability.',
      },
      {
        label: 'Nothing: the model is the same',
        why: 'Its ranking is the same, but a patient told “8%” now has a risk of 80%.',
      },
    ],
  }),
});
