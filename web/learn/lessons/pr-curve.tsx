import { say } from '../figures/meters.tsx';
import { shortScore } from '../figures/ranked-list.tsx';
import { seed } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { judge, present, scoredFile, simulated } from '../frame/material.ts';
import { building, flaggedDial, scoresAndCurve, thinnedNote } from './shared/curve-building.tsx';
import { prevalenceDial, separationDial } from './shared/dials.ts';
import { Term } from './shared/words.tsx';

export const prCurve = defineLesson({
  slug: 'pr-curve',
  title: 'The PR curve',
  about: 'Precision against recall at every threshold, built one case at a time.',
  dials: {
    flagged: flaggedDial,
    separation: separationDial(1),
    prevalence: prevalenceDial(0.3),
    seed: seed(),
  },
  file: scoredFile,
  steps: [
    {
      title: 'Try every threshold',
      controls: ['flagged'],
      usesFile: true,
      printed: { flagged: 12 },
      keep: 'Each point of the precision-recall (PR) curve is one threshold.',
      async show(stage) {
        const { figure, isThinned } = await building(stage, 'pr', ['recall', 'precision']);
        return {
          figure,
          text: (
            <>
              <p>
                Line the cases up by score. Press play to flag them one by one; each time we plot recall and
                precision.{isThinned && thinnedNote}
              </p>
              <p>
                A <Term of="tp">hit</Term> moves the point to the right, and up if it can. A{' '}
                <Term of="fp">false alarm</Term> drops it straight down. That is why the curve has teeth.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'Pick a point',
      controls: ['flagged'],
      usesFile: true,
      keep: 'The best F1 is one point on the curve, and precision need not equal recall there.',
      async show(stage) {
        const best = { id: 'best_f1', label: 'best F1' } as const;
        const { atBest, figure } = await building(stage, 'pr', ['recall', 'precision', 'f1'], best);
        return {
          figure,
          text: (
            <>
              <p>
                The curve is a menu, and you must order one point. Slide along it, and look for the highest
                F1.
              </p>
              <p>
                It is {say(atBest, 'f1')}, at a threshold of {shortScore(present(atBest.score).threshold)},
                where recall is {say(atBest, 'recall')} and precision {say(atBest, 'precision')}. If misses
                cost you more than false alarms, go further right.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'The perfect model',
      controls: ['separation'],
      printed: { separation: 3 },
      keep: 'Average precision is the area under the PR curve; a perfect ranking has 1.',
      async show({ at }) {
        const { model, figure } = await scoresAndCurve(
          { separation: at.separation, prevalence: 0.3, size: 120 },
          'pr',
        );
        return {
          figure,
          text: (
            <p>
              A better model pulls the scores of the two classes apart. The shaded area sums up the whole
              curve. It is called <strong>average precision</strong>, and is now{' '}
              {say(model, 'average_precision')}.
            </p>
          ),
          guess: {
            ask: 'Which corner does a perfect model’s curve reach?',
            answers: [
              { label: 'Top left', why: 'Recall is 0 there. That corner is the goal of the ROC curve.' },
              {
                label: 'Top right',
                right: true,
                why: 'All are found, with no false alarm. Slide all the way.',
              },
            ],
          },
        };
      },
    },
    {
      title: 'The model that guesses',
      controls: ['prevalence', 'seed'],
      keep: 'The baseline of a PR curve is the prevalence, not a half.',
      async show({ at }) {
        const guessing = { separation: 0, prevalence: at.prevalence, size: 600, seed: at.seed };
        const { model, figure } = await scoresAndCurve(guessing, 'pr');
        return {
          figure,
          text: (
            <>
              <p>
                These scores are pure chance. Whatever we flag is a random handful, of which about{' '}
                {say(model, 'prevalence')} are positive: the <strong>prevalence</strong>. So the curve hovers
                there, with an average precision of {say(model, 'average_precision')}.
              </p>
              <p>Draw again. The left end leaps about, since it rests on very few cases.</p>
            </>
          ),
        };
      },
    },
  ],
  async question() {
    const rare = await judge(simulated({ separation: 2, prevalence: 0.02, size: 2000 }));
    const [area, prevalence] = [say(rare, 'average_precision'), say(rare, 'prevalence')];
    return {
      ask: `A fault occurs in ${prevalence} of parts. A detector has an average precision of ${area}. How good is that?`,
      answers: [
        {
          label: 'Worse than guessing, since it is below a half',
          why: 'A half is the chance level of ROC AUC. For a PR curve, chance is the prevalence.',
        },
        {
          label: 'Far better than guessing',
          right: true,
          why: `Guessing would score only the prevalence, ${prevalence}. Whether it is good enough is another question: pick a point on the curve.`,
        },
        {
          label: 'It finds well under half of the faults',
          why: 'Average precision sums up all thresholds. With a low one, the detector finds every fault.',
        },
      ],
    };
  },
});
