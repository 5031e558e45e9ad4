import type { Outcomes } from '#core';
import { core } from '../../engine/local.ts';
import { unwrap } from '../../engine/problem.ts';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import { CaseGrid } from '../figures/case-grid.tsx';
import { castOf } from '../figures/cast.ts';
import { Meter, MetricMeters, say } from '../figures/meters.tsx';
import { Panel } from '../figures/panel.tsx';
import { choice, slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { type Judged, judgeCounts, present } from '../frame/material.ts';
import { Term } from './shared/words.tsx';

const screening: Outcomes = { tp: 10, fp: 5, fn: 15, tn: 370 };
const ill = screening.tp + screening.fn;
const patients = castOf({ positive: 'ill', negative: 'healthy' });

const testWhenIll = (count: number) => judgeCounts(unwrap(core.withPositives(screening, count)));
const testFinding = (found: number) => judgeCounts({ ...screening, tp: found, fn: ill - found });
const everyoneHealthy = ({ tp, fp, fn, tn }: Outcomes) =>
  judgeCounts({ tp: 0, fp: 0, fn: tp + fn, tn: fp + tn });
const accuracyOf = ({ metrics }: Judged) => present(metrics.accuracy?.value);
const finePercent = (share: number) => formatPercent(share, 2);

function figure(model: Judged, ids: string[], baseline?: Judged) {
  const meters = (
    <>
      <MetricMeters model={model} ids={ids} worked={ids.length === 1 && !baseline ? ids[0] : undefined} />
      {baseline && <Meter label="Baseline" value={accuracyOf(baseline)} format={finePercent} quiet />}
    </>
  );
  return (
    <Panel aside={meters}>
      <CaseGrid outcomes={model.outcomes} cast={patients} room={model.total} />
    </Panel>
  );
}

export const accuracy = defineLesson({
  slug: 'accuracy',
  title: 'When accuracy lies',
  about: 'A test can be right nearly every time and still miss most of the ill.',
  dials: {
    found: slider({ label: 'Ill patients found', min: 0, max: ill, step: 1, start: screening.tp }),
    ill: slider({ label: 'Patients who are ill', min: 5, max: 200, step: 5, start: ill }),
    model: choice('Model', ['The test', 'Everyone is healthy']),
  },
  steps: [
    {
      title: 'Nearly always right',
      controls: ['found'],
      keep: 'When one class is rare, accuracy mostly measures the other one.',
      show({ at }) {
        const test = testFinding(at.found);
        const blind = say(testFinding(0), 'accuracy');
        return {
          text: (
            <p>
              A test screens {test.total} patients, of whom {ill} are ill. <strong>Accuracy</strong> is the
              share of all its answers that are right: {say(test, 'accuracy')}. That sounds excellent.
            </p>
          ),
          guess: {
            ask: 'If it found none of the ill, its accuracy would…',
            answers: [
              { label: 'Fall to 0', why: 'It would still be right about nearly every healthy patient.' },
              { label: 'Halve', why: 'The ill are far fewer than half of the patients. Slide and see.' },
              { label: 'Hardly move', right: true, why: `Slide to 0: it is still ${blind}.` },
            ],
          },
          figure: figure(test, ['accuracy']),
        };
      },
    },
    {
      title: 'A rival that does nothing',
      controls: ['model'],
      printed: { model: 1 },
      keep: 'Compare accuracy with always giving the most common answer.',
      show({ at }) {
        const [test, rival] = [judgeCounts(screening), everyoneHealthy(screening)];
        return {
          text: (
            <>
              <p>
                Switch to a “model” that never looks at the patient and says that everyone is healthy. It
                helps nobody, and it is {finePercent(accuracyOf(rival))} accurate (
                {formatDecimal(accuracyOf(rival), 4)}).
              </p>
              <p>
                This is the <strong>baseline</strong>: the score that costs nothing. Beside it, the test’s{' '}
                {say(test, 'accuracy')} is a very small step.
              </p>
            </>
          ),
          figure: figure(at.model ? rival : test, ['accuracy'], rival),
        };
      },
    },
    {
      title: 'Same test, other patients',
      controls: ['ill'],
      printed: { ill: 200 },
      keep: 'Accuracy changes with the mix of the classes, even when the model does not.',
      show({ at }) {
        const test = testWhenIll(at.ill);
        return {
          text: (
            <p>
              The share of patients who are ill is the <strong>prevalence</strong>, now{' '}
              {say(test, 'prevalence')}. Take the very same test to a clinic where more are ill.{' '}
              <strong>Balanced accuracy</strong> gives both rows an equal say.
            </p>
          ),
          guess: {
            ask: 'With half of the patients ill, accuracy will…',
            answers: [
              { label: 'Rise', why: 'The test is at its worst on the ill, and now there are more of them.' },
              { label: 'Stay', why: 'Balanced accuracy does. Watch plain accuracy as you slide.' },
              { label: 'Fall', right: true, why: `It falls to ${say(testWhenIll(200), 'accuracy')}.` },
            ],
          },
          figure: figure(test, ['accuracy', 'balanced_accuracy'], everyoneHealthy(test.outcomes)),
        };
      },
    },
    {
      title: 'Ask about the rare class',
      controls: ['found'],
      keep: 'For a rare class, report how many cases are found and how many alarms are real.',
      show({ at }) {
        const test = testFinding(at.found);
        return {
          text: (
            <>
              <p>
                Three figures leave out the crowd of <Term of="tn">true negatives</Term>.{' '}
                <strong>Recall</strong>: the test finds {say(test, 'recall')} of the ill.{' '}
                <strong>Precision</strong>: {say(test, 'precision')} of its alarms are real.{' '}
                <strong>F1</strong> joins the two: {say(test, 'f1')}.
              </p>
              <p>Slide again. Accuracy barely stirs, while these three tell you what happened.</p>
            </>
          ),
          figure: figure(test, ['accuracy', 'recall', 'precision', 'f1']),
        };
      },
    },
  ],
  question() {
    const payments = { tp: 0, fp: 0, fn: 1, tn: 499 };
    const idle = judgeCounts(payments);
    const detector = judgeCounts({ tp: 1, fp: 5, fn: 0, tn: 494 });
    return {
      ask: `One card payment in ${idle.total} is fraud. A detector is ${say(detector, 'accuracy')} accurate. What do you know about it?`,
      answers: [
        {
          label: 'It catches nearly all fraud',
          why: 'That is recall. Accuracy counts the honest payments too, and they swamp the rest.',
        },
        {
          label: 'Nearly all of its alarms are real',
          why: 'That is precision. With fraud this rare, most of its alarms must be false.',
        },
        {
          label: 'Very little: it may catch all fraud or none',
          right: true,
          why: `Never raising an alarm scores ${say(idle, 'accuracy')}, and catching every fraud with a few false alarms can score ${say(detector, 'accuracy')}. Ask for recall and precision.`,
        },
        {
          label: 'It is useless, being below the baseline',
          why: 'It may catch every fraud, and lose its accuracy to false alarms that are cheap to check.',
        },
      ],
    };
  },
});
