import { examine } from '../../engine/local.ts';
import { firstView } from '../../views/defaults.ts';
import { CaseGrid } from '../figures/case-grid.tsx';
import { Panel } from '../figures/panel.tsx';
import { choice, slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { judgeCounts, present } from '../frame/material.ts';
import { animals, mistakeDials, photos, photosWith } from './shared/test-sets.ts';
import { Term } from './shared/words.tsx';

export const fourOutcomes = defineLesson({
  slug: 'four-outcomes',
  title: 'The four outcomes',
  about: 'Two ways to be right, two ways to be wrong, and the table that counts them.',
  dials: {
    sorted: slider({ label: 'Photos shown', min: 0, max: 100, step: 1, start: 12, playMs: 110 }),
    ...mistakeDials,
    positive: choice('Positive class', ['dog', 'cat']),
  },
  steps: [
    {
      title: 'Is it a dog?',
      controls: ['sorted'],
      printed: { sorted: 100 },
      keep: 'A confusion matrix counts cases by what they are (the row) and what the model said (the column).',
      show: ({ at }) => ({
        text: (
          <>
            <p>
              A model looks at a photo and answers “dog” or “cat”. To test it, we take{' '}
              {judgeCounts(photos).total} photos whose true answer we know.
            </p>
            <p>
              Press play. Each animal goes to the <strong>row</strong> of what it really is, and to the{' '}
              <strong>column</strong> of what the model called it. This table is the{' '}
              <strong>confusion matrix</strong>.
            </p>
          </>
        ),
        figure: (
          <Panel>
            <CaseGrid outcomes={photos} cast={animals} sorted={at.sorted} unnamed />
          </Panel>
        ),
      }),
    },
    {
      title: 'Two ways to be right',
      controls: ['missed', 'alarms'],
      keep: '“Positive” is what we are looking for; “true” means that the model was right.',
      show({ at }) {
        const { outcomes } = judgeCounts(photosWith(at));
        return {
          text: (
            <>
              <p>
                We are looking for dogs, so dog is the <strong>positive</strong> class and cat the{' '}
                <strong>negative</strong> one. Positive need not mean good: in a hospital it often means ill.
              </p>
              <p>
                A dog called dog is a <Term of="tp">true positive</Term> (TP&nbsp;{outcomes.tp}). A cat called
                cat is a <Term of="tn">true negative</Term> (TN&nbsp;{outcomes.tn}). Slide both mistakes to 0
                to see a perfect model.
              </p>
            </>
          ),
          figure: (
            <Panel>
              <CaseGrid outcomes={outcomes} cast={animals} lit={['tp', 'tn']} />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'Two ways to be wrong',
      controls: ['missed', 'alarms'],
      keep: 'A false positive is a false alarm; a false negative is a miss.',
      show({ at }) {
        const { outcomes } = judgeCounts(photosWith(at));
        return {
          text: (
            <p>
              A cat called dog is a <Term of="fp">false positive</Term> (FP&nbsp;{outcomes.fp}). A dog called
              cat is a <Term of="fn">false negative</Term> (FN&nbsp;{outcomes.fn}). The second word is always
              what the model <em>said</em>.
            </p>
          ),
          guess: {
            ask: 'If the model stops missing dogs, those dogs become…',
            answers: [
              {
                label: 'True positives',
                right: true,
                why: 'Slide “Dogs called cat” down, and see them cross over.',
              },
              {
                label: 'True negatives',
                why: 'The lower row is for real cats. A model can change only the column.',
              },
            ],
          },
          figure: (
            <Panel>
              <CaseGrid outcomes={outcomes} cast={animals} lit={['fp', 'fn']} />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'It depends on what you look for',
      controls: ['positive', 'missed'],
      printed: { positive: 1 },
      keep: 'Before you read a matrix, find out which class is positive and which axis is the truth.',
      show({ at }) {
        const counts = present(judgeCounts(photosWith(at)).confusion);
        const { models } = examine('fromMatrix', ['dog', 'cat'], counts).summary({
          ...firstView,
          positive: at.positive,
        });
        const outcomes = present(models[0]?.outcomes);
        const cast = at.positive ? { positive: animals.negative, negative: animals.positive } : animals;
        return {
          text: (
            <>
              <p>
                Make cat the positive class. No answer changes, yet every cell gets another name. Looking for{' '}
                {cast.positive.name}s, there are {outcomes.fn} <Term of="fn">misses</Term> and {outcomes.fp}{' '}
                <Term of="fp">false alarms</Term>.
              </p>
              <p>Some books also put the truth in the columns. Here it is always in the rows.</p>
            </>
          ),
          figure: (
            <Panel>
              <CaseGrid outcomes={outcomes} cast={cast} />
            </Panel>
          ),
        };
      },
    },
  ],
  question: () => ({
    ask: 'A filter looks for spam. It moves a real job offer to the spam folder. What is that?',
    answers: [
      { label: 'A true positive', why: 'The filter did say “spam”, but it was wrong, so this is not true.' },
      {
        label: 'A false negative',
        why: 'That would be spam that reached the inbox. The second word is what the model said, not what the mail is.',
      },
      {
        label: 'A false positive',
        right: true,
        why: 'The filter said “spam”, which is the positive class, and that was false: a false alarm.',
      },
      { label: 'A true negative', why: 'That would be the job offer arriving safely in the inbox.' },
    ],
  }),
});
