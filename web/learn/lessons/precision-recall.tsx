import type { Outcomes } from '#core';
import type { Outcome } from '../../views/overview/matrix/matrix.ts';
import { CaseGrid } from '../figures/case-grid.tsx';
import { MetricMeters, say, sayAsDecimal } from '../figures/meters.tsx';
import { Panel } from '../figures/panel.tsx';
import { choice, slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { atThreshold, type Judged, judge, judgeCounts, present, simulated } from '../frame/material.ts';
import { twoDigits } from './shared/dials.ts';
import { animals, mistakeDials, photos, photosWith } from './shared/test-sets.ts';
import { Term } from './shared/words.tsx';

const careful: Outcomes = { tp: 41, fp: 0, fn: 49, tn: 10 };
const thorough: Outcomes = { tp: 31, fp: 19, fn: 0, tn: 50 };

const dogsIn = ({ report }: Judged) => present(report.classes[0]).support;

function figure(model: Judged, ids: string[], lit?: Outcome[], room?: number) {
  return (
    <Panel aside={<MetricMeters model={model} ids={ids} worked={lit && ids[0]} />}>
      <CaseGrid outcomes={model.outcomes} cast={animals} lit={lit} room={room} />
    </Panel>
  );
}

export const precisionRecall = defineLesson({
  slug: 'precision-recall',
  title: 'Precision and recall',
  about: 'Can I trust an alarm? Did we find them all? Two questions, two figures.',
  dials: {
    ...mistakeDials,
    model: choice('Model', ['Ours', 'Careful', 'Thorough']),
    sureness: slider({
      label: 'How sure it must be to say “dog”',
      min: 0.02,
      max: 0.98,
      step: 0.01,
      start: 0.5,
      show: twoDigits,
    }),
  },
  steps: [
    {
      title: 'Precision: can I trust it?',
      controls: ['alarms'],
      keep: 'Precision: of the cases the model flagged, the share that are really positive.',
      show({ at }) {
        const model = judgeCounts(photosWith(at));
        return {
          text: (
            <>
              <p>
                You search your photos for “dog”. What comes back is the left <strong>column</strong>:{' '}
                <Term of="tp">{model.outcomes.tp} dogs</Term> and{' '}
                <Term of="fp">{model.outcomes.fp} cats</Term>.
              </p>
              <p>
                The share of dogs among the results is the <strong>precision</strong>:{' '}
                {say(model, 'precision')}, also written {sayAsDecimal(model, 'precision')}. Slide the false
                alarms away, and it becomes perfect, however many dogs were left behind.
              </p>
            </>
          ),
          figure: figure(model, ['precision'], ['tp', 'fp']),
        };
      },
    },
    {
      title: 'Recall: did it find them all?',
      controls: ['missed', 'alarms'],
      keep: 'Recall: of the cases that are really positive, the share the model found.',
      show({ at }) {
        const model = judgeCounts(photosWith(at));
        return {
          text: (
            <p>
              Now start from the real dogs, the top <strong>row</strong>:{' '}
              <Term of="tp">{model.outcomes.tp} found</Term> and{' '}
              <Term of="fn">{model.outcomes.fn} missed</Term>. The share found is the <strong>recall</strong>:{' '}
              {say(model, 'recall')}, or {sayAsDecimal(model, 'recall')}. Doctors call it sensitivity.
            </p>
          ),
          guess: {
            ask: 'If every cat were called dog, recall would…',
            answers: [
              { label: 'Rise', why: 'No further dog is found. Slide “Cats called dog” and see.' },
              { label: 'Stay', right: true, why: 'Recall never looks at the cats. Only precision suffers.' },
              { label: 'Fall', why: 'Precision falls. The cats are not in recall’s row.' },
            ],
          },
          figure: figure(model, ['recall', 'precision'], ['tp', 'fn']),
        };
      },
    },
    {
      title: 'Perfect at one, poor at the other',
      controls: ['model'],
      printed: { model: 1 },
      keep: 'Either figure alone can be perfect in a poor model, so always give both.',
      show({ at }) {
        const [first, second] = [judgeCounts(careful), judgeCounts(thorough)];
        const shown = [judgeCounts(photos), first, second][at.model];
        return {
          text: (
            <>
              <p>
                The <strong>careful</strong> model never raises a false alarm. Its precision is{' '}
                {say(first, 'precision')}, but it misses {first.outcomes.fn} dogs. The{' '}
                <strong>thorough</strong> one never misses. Its recall is {say(second, 'recall')}, at the
                price of {second.outcomes.fp} false alarms.
              </p>
              <p>
                They were tested on other photos, with {dogsIn(first)} and {dogsIn(second)} dogs, so this is
                no fair race.
              </p>
            </>
          ),
          figure: figure(present(shown), ['precision', 'recall'], undefined, dogsIn(first)),
        };
      },
    },
    {
      title: 'Which mistake hurts more?',
      controls: ['sureness'],
      printed: { sureness: 0.8 },
      keep: 'Favour precision when false alarms are costly, and recall when misses are.',
      async show({ at }) {
        const model = await judge(atThreshold(simulated({}), at.sureness));
        return {
          text: (
            <>
              <p>
                Here is a better model. Make it more cautious, then bolder: one figure pays for the other.
              </p>
              <p>
                <strong>Precision</strong> suits search and recommendations, where a few good results are
                enough. <strong>Recall</strong> suits tumour screening, legal discovery, and any work in which
                a person checks the alarms afterwards.
              </p>
            </>
          ),
          figure: figure(model, ['precision', 'recall']),
        };
      },
    },
  ],
  question() {
    const recall = say(judgeCounts({ tp: 9, fn: 1, fp: 30, tn: 60 }), 'recall');
    return {
      ask: `A tumour scanner has a recall of ${recall}. What does that mean?`,
      answers: [
        {
          label: `When it reports a tumour, it is right ${recall} of the time`,
          why: 'Those are precision’s words: they start from the alarms. Recall starts from the real tumours.',
        },
        {
          label: `It finds ${recall} of the tumours that are there`,
          right: true,
          why: 'Recall starts from the real positives. It says nothing about false alarms, which may be many.',
        },
        {
          label: `It is right about ${recall} of all scans`,
          why: 'That is accuracy, which counts the healthy too.',
        },
        {
          label: `It clears ${recall} of the healthy`,
          why: 'That is specificity: the recall of the negative class.',
        },
      ],
    };
  },
});
