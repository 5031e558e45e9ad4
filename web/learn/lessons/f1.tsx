import { core } from '../../engine/local.ts';
import { formatDecimal } from '../../ui/format.ts';
import { BlendMap } from '../figures/blend-map.tsx';
import { CaseGrid } from '../figures/case-grid.tsx';
import { Meter, MetricMeters, say } from '../figures/meters.tsx';
import { Beside, Panel } from '../figures/panel.tsx';
import { slider } from '../frame/dial.ts';
import { defineLesson, type Stage } from '../frame/lesson.ts';
import { judgeCounts, present } from '../frame/material.ts';
import { twoDigits } from './shared/dials.ts';
import { animals, photos } from './shared/test-sets.ts';
import { Term } from './shared/words.tsx';

const share = (label: string, start: number) =>
  slider({ label, min: 0.01, max: 1, step: 0.01, start, show: twoDigits });

const fScore = (precision: number, recall: number, beta = 1) =>
  present(core.blend(precision, recall, beta).f_beta);

function map({ at, set }: Stage<'precision' | 'recall'>, title: string, beta?: number) {
  const { arithmetic, f_beta } = core.blend(at.precision, at.recall, beta ?? 1);
  const meters = (
    <>
      <Meter label="Precision" value={at.precision} quiet />
      <Meter label="Recall" value={at.recall} quiet />
      <Meter label="Plain average" value={arithmetic} quiet={beta !== undefined} />
      {beta !== undefined && <Meter label={title} value={f_beta} />}
    </>
  );
  return (
    <Beside aside={meters}>
      <BlendMap title={title} beta={beta} precision={at.precision} recall={at.recall} onMove={set} />
    </Beside>
  );
}

export const f1 = defineLesson({
  slug: 'f1',
  title: 'F1',
  about: 'One figure for precision and recall that a lopsided model can’t fool.',
  dials: {
    precision: share('Precision', 0.1),
    recall: share('Recall', 1),
    beta: slider({ label: 'Beta', min: 0.25, max: 4, step: 0.05, start: 2, show: twoDigits }),
    cats: slider({ label: 'Cats rightly called cat', min: 0, max: 300, step: 1, start: photos.tn }),
  },
  steps: [
    {
      title: 'Why not just average them?',
      controls: ['precision', 'recall'],
      keep: 'A plain average lets one good figure hide a terrible one.',
      show: (stage) => ({
        text: (
          <>
            <p>
              To rank models we want one figure, not two. On this map every model is a point, and each line
              joins points with the same plain average.
            </p>
            <p>
              A model that flags everything has perfect recall and hardly any precision, yet it averages more
              than a half. This one averages{' '}
              {formatDecimal(core.blend(stage.at.precision, stage.at.recall, 1).arithmetic)}. Drag it about.
            </p>
          </>
        ),
        figure: map(stage, 'Plain average'),
      }),
    },
    {
      title: 'F1 sides with the weaker one',
      controls: ['precision', 'recall'],
      start: { precision: 0.1, recall: 0.6 },
      keep: 'F1 is high only when precision and recall both are.',
      show: (stage) => ({
        text: (
          <p>
            <strong>F1</strong> is the <em>harmonic</em> mean: twice the product of precision and recall,
            divided by their sum. The lines now bend away from the edges, and this model gets{' '}
            {formatDecimal(fScore(stage.at.precision, stage.at.recall))}.
          </p>
        ),
        guess: {
          ask: 'From precision 0.1 and recall 0.6, which helps F1 more?',
          answers: [
            { label: 'Recall to 1', why: `A long way, for an F1 of only ${formatDecimal(fScore(0.1, 1))}.` },
            {
              label: 'Precision to 0.2',
              right: true,
              why: `That small step on the weak side gives ${formatDecimal(fScore(0.2, 0.6))}.`,
            },
          ],
        },
        figure: map(stage, 'F1', 1),
      }),
    },
    {
      title: 'Tilt it with beta',
      controls: ['beta', 'precision', 'recall'],
      start: { precision: 0.4, recall: 0.9 },
      keep: 'F-beta favours recall when beta is above 1, and precision when it is below.',
      show(stage) {
        const { precision, recall, beta } = stage.at;
        return {
          text: (
            <>
              <p>
                F1 treats a miss and a false alarm alike. <strong>F-beta</strong> lets you say that recall
                matters beta times as much as precision: F2 suits screening, and F0.5 a spam filter.
              </p>
              <p>
                Slide beta and watch the lines swing. This model has an F1 of{' '}
                {formatDecimal(fScore(precision, recall))} and an F-beta of{' '}
                {formatDecimal(fScore(precision, recall, beta))}.
              </p>
            </>
          ),
          figure: map(stage, 'F-beta', beta),
        };
      },
    },
    {
      title: 'The cell that F1 never sees',
      controls: ['cats'],
      printed: { cats: 150 },
      keep: 'F1 ignores true negatives; if they matter to you, look at MCC as well.',
      show({ at }) {
        const model = judgeCounts({ ...photos, tn: at.cats });
        return {
          text: (
            <p>
              Back to the photos. Add more cats that the model gets right: <Term of="tn">true negatives</Term>
              . The <strong>Matthews correlation</strong> (MCC) uses all four cells; 0 is guessing and 1 is
              perfect.
            </p>
          ),
          guess: {
            ask: 'With hundreds more right answers, F1 will…',
            answers: [
              { label: 'Rise', why: 'Accuracy and MCC do. Look for the true negatives in F1’s formula.' },
              { label: 'Stay', right: true, why: `It stays at ${say(model, 'f1')} however far you slide.` },
            ],
          },
          figure: (
            <Panel aside={<MetricMeters model={model} ids={['f1', 'accuracy', 'mcc']} worked="f1" />}>
              <CaseGrid outcomes={model.outcomes} cast={animals} />
            </Panel>
          ),
        };
      },
    },
  ],
  question() {
    const option = (precision: number, recall: number, why: string) => ({
      label: `Precision ${twoDigits(precision)}, recall ${twoDigits(recall)}`,
      why: `Its F1 is ${formatDecimal(fScore(precision, recall))}. ${why}`,
    });
    return {
      ask: 'Three thresholds of one model give these figures. Which has the highest F1?',
      answers: [
        option(0.6, 0.6, 'It is often said that F1 peaks where precision equals recall, but it need not.'),
        {
          ...option(
            0.55,
            0.85,
            'A little precision bought a lot of recall, so the peak is not where the two are equal.',
          ),
          right: true,
        },
        option(1, 0.42, 'It has the best plain average, but F1 sides with the weaker figure.'),
      ],
    };
  },
});
