import { Chart } from '../../charts/chart.tsx';
import { core } from '../../engine/local.ts';
import { unwrap } from '../../engine/problem.ts';
import { formatCount, formatDecimal, formatInterval, formatPercent } from '../../ui/format.ts';
import { recallDrawsChart, tunedDrawsChart } from '../figures/lesson-charts.ts';
import { say } from '../figures/meters.tsx';
import { Beside } from '../figures/panel.tsx';
import { seed, slider } from '../frame/dial.ts';
import { defineLesson, type Values } from '../frame/lesson.ts';
import { type Judged, judgeCounts, present, simulationOf } from '../frame/material.ts';

const most = 40;

const testSets = ({ size, seed }: Values<'size' | 'seed'>) => simulationOf({ prevalence: 0.4, size, seed });

function recallOn(at: Values<'size' | 'seed'>, count: number, intervals = false) {
  const drawn = unwrap(core.redrawRecall(testSets(at), count));
  const figure = (
    <Beside>
      <Chart describe={(theme) => recallDrawsChart(drawn, { most, intervals }, theme)} inputs={[drawn]} />
    </Beside>
  );
  return { ...drawn, figure, span: formatInterval(drawn.range, formatPercent) };
}

const recallInterval = ({ metrics }: Judged) => formatInterval(present(metrics.recall?.ci), formatPercent);

export const luck = defineLesson({
  slug: 'luck',
  title: 'Luck',
  about: 'Another test set would give another figure. How different, and what to do about it.',
  dials: {
    draws: slider({ label: 'Test sets drawn', min: 1, max: most, step: 1, start: 12, playMs: 250 }),
    size: slider({ label: 'Cases in each test set', min: 20, max: 800, step: 10, start: 50 }),
    seed: seed(),
  },
  steps: [
    {
      title: 'The same model, again and again',
      controls: ['draws', 'seed'],
      printed: { draws: most },
      keep: 'A figure from a test set is the truth plus luck.',
      show({ at }) {
        const { figure, truth, span } = recallOn(at, at.draws);
        return {
          figure,
          text: (
            <>
              <p>
                This model is simulated, so for once we know its true recall: {formatPercent(truth)}. Each dot
                is what you would measure on one test set of {at.size} cases.
              </p>
              <p>
                Press play. The model never changes, yet the results so far span {span}. In real life you see
                only one dot, and no line.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'More cases, less luck',
      controls: ['size', 'seed'],
      printed: { size: 200 },
      keep: 'To halve the noise you need four times the cases, and for recall only positives count.',
      show({ at }) {
        const { figure, positives, span } = recallOn(at, most);
        return {
          figure,
          text: (
            <p>
              Each test set now has {at.size} cases, {positives} of them positive. The {most} results span{' '}
              {span}.
            </p>
          ),
          guess: {
            ask: 'To halve the scatter, how many cases do you need?',
            answers: [
              {
                label: 'Twice as many',
                why: 'That takes off less than a third. Noise falls with the square root.',
              },
              {
                label: 'Four times',
                right: true,
                why: 'Noise falls with the square root. Try 50, 200 and 800.',
              },
            ],
          },
        };
      },
    },
    {
      title: 'Say how sure you are',
      controls: ['size', 'seed'],
      keep: 'Report every figure with its interval.',
      show({ at }) {
        const { figure, covering } = recallOn(at, most, true);
        return {
          figure,
          text: (
            <>
              <p>
                From one test set alone we can work out a <strong>95% confidence interval</strong>: the true
                values that would fit what we saw.
              </p>
              <p>
                About 19 such intervals in 20 hold the truth; here {covering} of {most} do. More cases make
                them narrower, but they miss just as often. You never know whether yours is one that missed.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'Tuning flatters',
      controls: ['size', 'seed'],
      keep: 'Choose the threshold on one set of cases, and measure it on another.',
      show({ at }) {
        const drawn = unwrap(core.redrawTuned(testSets(at), most));
        return {
          text: (
            <>
              <p>
                On each test set, pick the threshold with the best F1. That fits it to the set’s luck, and
                luck does not come along to new data.
              </p>
              <p>
                On average the test sets promise {formatDecimal(drawn.mean.on_test_set)}, and new data gives{' '}
                {formatDecimal(drawn.mean.on_new_data)}. The promise is too high in {drawn.flattering} of{' '}
                {most}. Picking the best of many models flatters in the same way.
              </p>
            </>
          ),
          figure: (
            <Beside>
              <Chart describe={(theme) => tunedDrawsChart(drawn, theme)} inputs={[drawn]} />
            </Beside>
          ),
        };
      },
    },
  ],
  question() {
    const old = judgeCounts({ tp: 16, fn: 4, fp: 100, tn: 9880 });
    const next = judgeCounts({ tp: 17, fn: 3, fp: 100, tn: 9880 });
    const positives = present(old.report.classes[0]).support;
    return {
      ask: `A test set has ${formatCount(old.total)} cases, ${positives} of them positive. A new model lifts recall from ${say(old, 'recall')} to ${say(next, 'recall')}. Is it better?`,
      answers: [
        {
          label: 'Yes: with so many cases, that can’t be luck',
          why: `Recall rests on the ${positives} positives alone. The other cases add nothing to it.`,
        },
        {
          label: 'This test set can’t tell',
          right: true,
          why: `The gain is a single case. The intervals are ${recallInterval(old)} and ${recallInterval(next)}, far wider than the gap.`,
        },
        {
          label: 'No: the two are equally good',
          why: 'Failing to show a difference is not showing that there is none. It may well be better.',
        },
      ],
    };
  },
});
