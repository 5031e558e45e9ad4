import type { ModelSummary } from '#core';
import { samples } from '../../samples/samples.ts';
import { formatCount, shortened } from '../../ui/format.ts';
import { metricFormat, metricName } from '../../ui/metrics.ts';
import { Bars } from '../figures/bars.tsx';
import { CaseGrid } from '../figures/case-grid.tsx';
import { castOf } from '../figures/cast.ts';
import { MetricMeters, say } from '../figures/meters.tsx';
import { Beside, Panel, Sheet } from '../figures/panel.tsx';
import { choice, slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { judge, judgeCounts, type Material, present, sampled } from '../frame/material.ts';
import { twoDigits } from './shared/dials.ts';

const mostModels = 15;
const sampleNames = new Map([
  ['dummy_pred', 'Dummy'],
  ['logistic', 'Logistic'],
  ['linear_svc', 'Linear SVC'],
  ['knn', 'k-NN'],
  ['tree', 'Tree'],
  ['forest', 'Forest'],
  ['adaboost', 'AdaBoost'],
]);
const goals = ['accuracy', 'precision', 'recall', 'roc_auc'];
const modelDial = slider({ label: 'Model', min: 1, max: sampleNames.size, step: 1, start: 2 });

/** On a hundred cases of each class, a model that flags some without looking. */
const blindly = (flagged: number) =>
  judgeCounts({ tp: flagged, fn: 100 - flagged, fp: flagged, tn: 100 - flagged });

async function contest(file: Material | undefined, id: string, beta = 1) {
  const { ask, view } = file ?? sampled(samples.sevenClassifiers);
  const { models: named } = await ask.summary({ ...view, beta });
  const models = file
    ? named
    : named.map((model) => ({ ...model, name: sampleNames.get(model.name) ?? model.name }));
  const figureOf = ({ metrics }: ModelSummary) => metrics[id]?.value;
  const winner = models.reduce((best, model) =>
    (figureOf(model) ?? -1) > (figureOf(best) ?? -1) ? model : best,
  );
  const bars = (isLit: (model: ModelSummary) => boolean, line?: { label: string; value: number }) => (
    <Bars
      title={metricName(id)}
      bars={models.map((model) => ({ name: model.name, value: figureOf(model), lit: isLit(model) }))}
      format={metricFormat(id)}
      line={line}
      ranked
    />
  );
  return { ask, view, models, winner, figureOf, bars };
}

export const choosingAModel = defineLesson({
  slug: 'choosing-a-model',
  title: 'Choosing a model',
  about: 'Seven classifiers, a dummy to beat, and a winner that depends on the goal.',
  credit: samples.sevenClassifiers.credit,
  dials: {
    model: modelDial,
    flagged: slider({
      label: 'Share flagged blindly',
      min: 0,
      max: 100,
      step: 1,
      start: 100,
      show: (share) => `${share}%`,
    }),
    goal: choice('Goal', ['Accuracy', 'Precision', 'Recall', 'AUC']),
    beta: slider({
      label: 'Beta: the weight of recall',
      min: 0.25,
      max: 4,
      step: 0.05,
      start: 0.5,
      show: twoDigits,
    }),
    need: slider({
      label: 'The F1 that the job needs',
      min: 0.5,
      max: 0.95,
      step: 0.01,
      start: 0.68,
      show: twoDigits,
    }),
  },
  file: {
    needs: `two classes and 2 to ${mostModels} models`,
    fits: ({ task, models }) => task === 'binary' && models.length > 1 && models.length <= mostModels,
    dials: ({ models }) => ({ model: { ...modelDial, max: models.length } }),
  },
  steps: [
    {
      title: 'First, beat the dummy',
      controls: ['model'],
      usesFile: true,
      keep: 'A model earns its place only by beating one that ignores the data.',
      async show({ at, file }) {
        const { ask, view, models, bars } = await contest(file, 'accuracy');
        const model = await judge({ ask, view: { ...view, model: at.model - 1 } });
        const line = { label: 'Dummy', value: present(model.baseline.metrics.accuracy?.value) };
        const cast = file ? model.cast : castOf({ positive: 'faster', negative: 'slower' });
        return {
          text: (
            <>
              <p>
                These {models.length} models judge {formatCount(model.total)}{' '}
                {file ? 'cases.' : 'patients: will their diabetes progress faster than average?'} A{' '}
                <strong>dummy</strong>, which always gives the most common answer, is{' '}
                {say(model.baseline, 'accuracy')} accurate.
              </p>
              <p>
                Slide through the models. This is “{shortened(models[at.model - 1]?.name ?? '')}”, with{' '}
                {say(model, 'accuracy')}. Only the part of its bar beyond the line is skill.
              </p>
            </>
          ),
          figure: (
            <Beside>
              <Sheet>{bars((entry) => entry === models[at.model - 1], line)}</Sheet>
              <Sheet>
                <CaseGrid compact outcomes={model.outcomes} cast={cast} />
              </Sheet>
            </Beside>
          ),
        };
      },
    },
    {
      title: 'Dummies can look good',
      controls: ['flagged'],
      keep: 'Every metric has its own dummy score, and 0 out of 0 is undefined, not 0.',
      show({ at }) {
        const [model, always] = [blindly(at.flagged), blindly(100)];
        return {
          text: (
            <p>
              Take balanced classes, and a dummy that <strong>always says positive</strong>. It has a
              precision of {say(always, 'precision')}, a recall of {say(always, 'recall')} and an F1 of{' '}
              {say(always, 'f1')}, without looking at a single case.
            </p>
          ),
          guess: {
            ask: 'If it never says positive, its precision is…',
            answers: [
              { label: '0', why: 'That would mean that its alarms are all false, but it raises none.' },
              { label: '100%', why: 'It raises no false alarm, but no true one either.' },
              {
                label: 'Undefined',
                right: true,
                why: 'Slide to 0. With no alarms, there is nothing to take a share of.',
              },
            ],
          },
          figure: (
            <Panel
              aside={<MetricMeters model={model} ids={['precision', 'recall', 'f1']} worked="precision" />}
            >
              <CaseGrid
                outcomes={model.outcomes}
                cast={castOf({ positive: 'positive', negative: 'negative' })}
              />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'Best at what?',
      controls: ['goal'],
      usesFile: true,
      printed: { goal: 2 },
      keep: 'Choose the metric from the goal, before you look at the results.',
      async show({ at, file }) {
        const id = present(goals[at.goal]);
        const { winner, bars } = await contest(file, id);
        return {
          text: (
            <>
              <p>
                Change the goal and watch the order. For this one, the best is{' '}
                <strong>“{shortened(winner.name)}”</strong>, with {say(winner, id)}.
              </p>
              <p>
                If treatment is risky, you want precision. If a missed patient is the worst outcome, recall.
                If you will rank patients for a waiting list, AUC, which needs scores.
              </p>
            </>
          ),
          figure: <Panel>{bars((model) => model === winner)}</Panel>,
        };
      },
    },
    {
      title: 'Say how much each matters',
      controls: ['beta'],
      usesFile: true,
      keep: 'When the lead changes this easily, prefer the simpler model, or get more test data.',
      async show({ at, file }) {
        const { winner, bars } = await contest(file, 'f_beta', at.beta);
        return {
          text: (
            <>
              <p>
                Most goals are a blend. Slide from “false alarms hurt” on the left to “misses hurt” on the
                right. Here <strong>“{shortened(winner.name)}”</strong> leads, with an F-beta of{' '}
                {say(winner, 'f_beta')}.
              </p>
              <p>
                Look at how small the lead is. The evaluator’s Compare tab tells you whether such a gap is
                more than luck.
              </p>
            </>
          ),
          figure: <Panel>{bars((model) => model === winner)}</Panel>,
        };
      },
    },
    {
      title: 'When none is good enough',
      controls: ['need'],
      usesFile: true,
      printed: { need: 0.85 },
      keep: 'The best model of the lot may still not be good enough; then go back a step.',
      async show({ at, file }) {
        const { models, figureOf, bars } = await contest(file, 'f1');
        const passes = (model: ModelSummary) => (figureOf(model) ?? 0) >= at.need;
        return {
          text: (
            <>
              <p>
                Raise the bar to what the job needs.{' '}
                <strong>
                  {models.filter(passes).length} of {models.length}
                </strong>{' '}
                models clear it.
              </p>
              <p>
                When very different models stall at about the same level, another one will hardly help. Go
                back: collect <strong>richer data</strong>, <strong>resample</strong> a rare class for
                training, or <strong>tune</strong> the models’ settings. Then test on fresh cases.
              </p>
            </>
          ),
          figure: <Panel>{bars(passes, { label: 'Needed', value: at.need })}</Panel>,
        };
      },
    },
  ],
  question() {
    const always = blindly(100);
    const modest = judgeCounts({ tp: 62, fn: 38, fp: 33, tn: 67 });
    return {
      ask: `The classes are balanced, and F1 is what matters to you. A model has an F1 of ${say(modest, 'f1')}. Should you use it?`,
      answers: [
        {
          label: 'Yes: it is well above a half, which is chance',
          why: 'A coin gets a half, but it is not the best dummy for F1.',
        },
        {
          label: 'Yes: a dummy’s F1 is 0',
          why: 'That is true only of the dummy that never says positive. There is another.',
        },
        {
          label: 'Not as it is: a dummy does better',
          right: true,
          why: `Always saying “positive” has an F1 of ${say(always, 'f1')}. Try a lower threshold, or a better model.`,
        },
      ],
    };
  },
});
