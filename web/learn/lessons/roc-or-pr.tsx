import type { Outcomes } from '#core';
import { core } from '../../engine/local.ts';
import { unwrap } from '../../engine/problem.ts';
import { CaseGrid } from '../figures/case-grid.tsx';
import { castOf } from '../figures/cast.ts';
import { CurveFigure } from '../figures/curve-figure.tsx';
import { MetricMeters, say } from '../figures/meters.tsx';
import { Beside, Panel } from '../figures/panel.tsx';
import { slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { atThreshold, chosenPoint, curvesOf, judge, judgeCounts, simulated } from '../frame/material.ts';
import { prevalenceDial, separationDial } from './shared/dials.ts';
import { Term } from './shared/words.tsx';

const balanced: Outcomes = { tp: 160, fn: 40, fp: 20, tn: 180 };
const testWhenIll = (count: number) => judgeCounts(unwrap(core.withPositives(balanced, count)));

/** Both curves, each with the point at which four positives in five are found. */
async function bothCurves(separation: number, prevalence: number) {
  const material = simulated({ separation, prevalence, size: 3000 });
  const { threshold } = await chosenPoint(material, { aim: 'recall', value: 0.8 });
  const model = await judge(atThreshold(material, threshold));
  const curves = await curvesOf(material);
  const figure = (
    <Beside>
      <CurveFigure kind="roc" curves={curves} point={model.metrics} />
      <CurveFigure kind="pr" curves={curves} point={model.metrics} />
    </Beside>
  );
  return { model, figure };
}

export const rocOrPr = defineLesson({
  slug: 'roc-or-pr',
  title: 'ROC or PR',
  about: 'Make the positives rare: one curve stays, and the other collapses.',
  dials: {
    prevalence: prevalenceDial(0.5),
    ill: slider({ label: 'Patients who are ill', min: 5, max: 200, step: 5, start: 200 }),
    separation: separationDial(2),
  },
  steps: [
    {
      title: 'One model, two pictures',
      controls: ['prevalence'],
      printed: { prevalence: 0.05 },
      keep: 'The ROC curve does not depend on the prevalence; the PR curve does.',
      async show({ at }) {
        const { model, figure } = await bothCurves(2, at.prevalence);
        return {
          figure,
          text: (
            <p>
              Both curves show one model, and the dots one operating point. With {say(model, 'prevalence')} of
              cases positive, AUC is {say(model, 'roc_auc')} and average precision{' '}
              {say(model, 'average_precision')}.
            </p>
          ),
          guess: {
            ask: 'Make the positives rare. Which curve will sink?',
            answers: [
              { label: 'ROC', why: 'Each of its axes is a share within one class. Slide and see.' },
              { label: 'PR', right: true, why: 'Precision mixes the two classes. Slide all the way down.' },
              { label: 'Both', why: 'Only one of them mixes the two classes. Slide and see.' },
            ],
          },
        };
      },
    },
    {
      title: 'A small share of a big crowd',
      controls: ['ill'],
      start: { ill: 20 },
      keep: 'When positives are rare, even a low false positive rate can mean that most alarms are false.',
      show({ at }) {
        const test = testWhenIll(at.ill);
        return {
          text: (
            <>
              <p>
                Recall and the false positive rate each stay within a <strong>row</strong>, so the size of the
                rows does not matter. Nor does it to their ratio, the <strong>likelihood ratio</strong>.
              </p>
              <p>
                Precision reads down a <strong>column</strong>: <Term of="tp">{test.outcomes.tp} hits</Term>{' '}
                against <Term of="fp">{test.outcomes.fp} false alarms</Term>. Slide, and see the healthy crowd
                swamp the hits.
              </p>
            </>
          ),
          figure: (
            <Panel aside={<MetricMeters model={test} ids={['recall', 'fpr', 'precision']} />}>
              <CaseGrid
                outcomes={test.outcomes}
                cast={castOf({ positive: 'ill', negative: 'healthy' })}
                room={test.total}
              />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'So which one?',
      controls: ['separation', 'prevalence'],
      start: { prevalence: 0.02, separation: 2.4 },
      keep: 'Use ROC to compare across populations, and PR to see what the alarms will be like in yours.',
      async show({ at }) {
        const { model, figure } = await bothCurves(at.separation, at.prevalence);
        return {
          figure,
          text: (
            <>
              <p>
                The AUC is {say(model, 'roc_auc')}. Yet to find {say(model, 'recall')} of the positives, you
                must live with a precision of {say(model, 'precision')}. Improve the model: ROC has little
                room left to show it, and PR has plenty.
              </p>
              <p>Neither curve lies. But compare PR curves only at the same prevalence.</p>
            </>
          ),
        };
      },
    },
  ],
  question() {
    const [study, clinic] = [testWhenIll(200), testWhenIll(5)];
    return {
      ask: `In a study where half were ill, a test had a precision of ${say(study, 'precision')}. You use it where ${say(clinic, 'prevalence')} are ill. What should you expect?`,
      answers: [
        {
          label: 'The same precision, as it is the same test',
          why: 'Precision belongs to the test and the population together.',
        },
        {
          label: 'It finds a smaller share of the ill',
          why: `Recall looks only at the ill, so it stays at ${say(clinic, 'recall')}.`,
        },
        {
          label: 'A lower AUC',
          why: 'AUC compares one ill with one healthy patient, however many there are of each.',
        },
        {
          label: 'The same recall, but most alarms false',
          right: true,
          why: `Precision falls to ${say(clinic, 'precision')}, as the healthy now far outnumber the ill.`,
        },
      ],
    };
  },
});
