import { samples } from '../../samples/samples.ts';
import { formatCount, formatCounted, formatScore, shortened } from '../../ui/format.ts';
import { stepFor } from '../../views/overview/threshold-steps.ts';
import { CaseGrid } from '../figures/case-grid.tsx';
import { MetricMeters, say, sayAsDecimal } from '../figures/meters.tsx';
import { Beside, Sheet } from '../figures/panel.tsx';
import { ScoreDots } from '../figures/score-dots.tsx';
import { choice } from '../frame/dial.ts';
import { defineLesson, type Stage } from '../frame/lesson.ts';
import {
  atThreshold,
  chosenPoint,
  judge,
  type Material,
  present,
  sampled,
  scoredFile,
} from '../frame/material.ts';
import { thresholdDial } from './shared/dials.ts';
import { Term } from './shared/words.tsx';

type Dials = 'threshold' | 'swapped';
const mostDots = 150;

async function withOtherPositive({ ask, view }: Material): Promise<Material> {
  const { positive_index } = await ask.summary(view);
  return { ask, view: { ...view, positive: positive_index === 0 ? 1 : 0 } };
}

async function study({ at, set, file }: Stage<Dials>) {
  const usual = atThreshold(file ?? sampled(samples.breastCancer), at.threshold);
  const material = at.swapped ? await withOtherPositive(usual) : usual;
  const model = await judge(material);
  const { range, reversed, score_class } = present(model.score);
  const cases = await material.ask.rankedCases(material.view, mostDots);
  const onThreshold = (threshold: number) => set({ threshold });
  const figure = (
    <Beside>
      <Sheet>
        <ScoreDots {...{ cases, range, reversed, onThreshold }} cast={model.cast} threshold={at.threshold} />
      </Sheet>
      <Sheet>
        <CaseGrid compact outcomes={model.outcomes} cast={model.cast} />
        <div class="meters-below">
          <MetricMeters model={model} ids={['recall', 'precision']} />
        </div>
      </Sheet>
    </Beside>
  );
  return {
    usual,
    model,
    figure,
    scoreClass: shortened(score_class ?? ''),
    noun: file ? 'cases' : 'biopsies',
  };
}

export const threshold = defineLesson({
  slug: 'threshold',
  title: 'The threshold',
  about: 'A model gives scores. Where you draw the line is your decision.',
  credit: samples.breastCancer.credit,
  dials: { threshold: thresholdDial, swapped: choice('Positive class', ['As before', 'The other one']) },
  file: {
    ...scoredFile,
    dials({ models }, model) {
      const { range, threshold } = present(models[model]?.score);
      const [min, max] = range;
      return {
        threshold: { ...thresholdDial, min, max, step: stepFor(range), start: threshold, show: formatScore },
      };
    },
  },
  steps: [
    {
      title: 'Scores, and a line',
      controls: ['threshold'],
      usesFile: true,
      keep: 'A model gives a score; the threshold turns it into a decision.',
      async show(stage) {
        const { model, figure, scoreClass, noun } = await study(stage);
        const { tp, fp, fn, tn } = model.outcomes;
        return {
          figure,
          text: (
            <>
              <p>
                Most models don’t answer yes or no. This one gave each of {formatCount(model.total)} real{' '}
                {noun} a <strong>score</strong>: the higher it is, the more the case looks “{scoreClass}”.
                Dots with like scores pile up.
              </p>
              <p>
                At or above the <strong>threshold</strong> we say “{scoreClass}”. Drag the line, and see cases
                change cells: <Term of="tp">TP&nbsp;{formatCount(tp)}</Term>,{' '}
                <Term of="fp">FP&nbsp;{formatCount(fp)}</Term>, <Term of="fn">FN&nbsp;{formatCount(fn)}</Term>
                , <Term of="tn">TN&nbsp;{formatCount(tn)}</Term>.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'Every move has a price',
      controls: ['threshold'],
      usesFile: true,
      printed: { threshold: 0.1 },
      keep: 'Moving the threshold trades misses for false alarms; it can’t remove both.',
      async show(stage) {
        const { model, figure } = await study(stage);
        const { fn, fp } = model.outcomes;
        return {
          figure,
          text: (
            <p>
              Here the model makes <Term of="fn">{formatCounted(fn, 'miss', 'misses')}</Term> and{' '}
              <Term of="fp">{formatCounted(fp, 'false alarm')}</Term>. The two classes overlap, and wherever
              they do, a line must cut through one of them.
            </p>
          ),
          guess: {
            ask: 'Move the line to flag more cases. Which can never fall?',
            answers: [
              { label: 'Recall', right: true, why: 'A case that was found stays found. Try it.' },
              { label: 'Precision', why: 'It falls with each new false alarm.' },
              { label: 'Accuracy', why: 'It too falls with each new false alarm.' },
            ],
          },
        };
      },
    },
    {
      title: 'Find every one',
      controls: ['threshold'],
      usesFile: true,
      printed: { threshold: 0.172 },
      keep: 'Set the threshold by what each mistake costs; 0.5 is only a habit.',
      async show(stage) {
        const { usual, figure } = await study(stage);
        const { threshold, outcomes } = await chosenPoint(usual, { aim: 'recall', value: 1 });
        return {
          figure,
          text: (
            <>
              <p>
                A missed tumour can cost a life, while a false alarm costs a second test. When a miss is that
                grave, move the line until the cell of <Term of="fn">false negatives</Term> is empty.
              </p>
              <p>
                At{' '}
                <button type="button" class="link" onClick={() => stage.set({ threshold })}>
                  a threshold of {formatScore(threshold)}
                </button>{' '}
                all {formatCount(outcomes.tp)} are found, with {formatCounted(outcomes.fp, 'false alarm')}.
                New cases may still score lower, so leave a margin.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'Recall of what?',
      controls: ['swapped', 'threshold'],
      usesFile: true,
      printed: { swapped: 1 },
      keep: 'Precision and recall belong to one class, so always say which.',
      async show(stage) {
        const { usual, figure } = await study(stage);
        const [first, second] = [await judge(usual), await judge(await withOtherPositive(usual))];
        return {
          figure,
          text: (
            <>
              <p>
                With “{shortened(first.cast.positive.name)}” positive, recall is{' '}
                {sayAsDecimal(first, 'recall')}. Make “{shortened(second.cast.positive.name)}” positive, and
                the very same answers have a recall of {sayAsDecimal(second, 'recall')}.
              </p>
              <p>
                This slip is easy to make. Libraries take the label 1 as positive, and in scikit-learn’s copy
                of the breast cancer data, 1 means benign.
              </p>
            </>
          ),
        };
      },
    },
  ],
  async question() {
    const biopsies = sampled(samples.breastCancer);
    const [malignant, benign] = [await judge(biopsies), await judge(await withOtherPositive(biopsies))];
    return {
      ask: `A notebook codes benign as 1 and malignant as 0, and prints “recall: ${sayAsDecimal(benign, 'recall')}”. What does that tell you?`,
      answers: [
        {
          label: `The model finds ${say(benign, 'recall')} of the cancers`,
          why: `It was computed for class 1, which is benign. The model finds ${say(malignant, 'recall')} of the cancers.`,
        },
        {
          label: `The model clears ${say(benign, 'recall')} of the benign biopsies`,
          right: true,
          why: `It is the recall of the wrong class. Of the cancers the model finds ${say(malignant, 'recall')}, and misses ${malignant.outcomes.fn}.`,
        },
        {
          label: `Whatever the threshold, it is right ${say(benign, 'recall')} of the time`,
          why: 'Recall is about one class, and it holds for one threshold only.',
        },
      ],
    };
  },
});
