import { Chart } from '../../charts/chart.tsx';
import { formatCount, formatCounted, formatDecimal } from '../../ui/format.ts';
import { pairsChart } from '../figures/lesson-charts.ts';
import { say } from '../figures/meters.tsx';
import { Beside, Sheet } from '../figures/panel.tsx';
import { shortScore } from '../figures/ranked-list.tsx';
import { ScoreDots } from '../figures/score-dots.tsx';
import { seed, slider } from '../frame/dial.ts';
import { defineLesson } from '../frame/lesson.ts';
import { judge, present, scoredFile, simulated } from '../frame/material.ts';
import { building, flaggedDial, scoresAndCurve, thinnedNote } from './shared/curve-building.tsx';
import { separationDial } from './shared/dials.ts';
import { Term } from './shared/words.tsx';

export const rocAuc = defineLesson({
  slug: 'roc-auc',
  title: 'ROC and AUC',
  about: 'Hits against false alarms, and what the area under that curve really means.',
  dials: {
    flagged: flaggedDial,
    separation: separationDial(1.5, -6),
    pairs: slider({ label: 'Pairs drawn', min: 1, max: 400, step: 1, start: 12, playMs: 140 }),
    seed: seed(),
  },
  file: scoredFile,
  steps: [
    {
      title: 'A staircase of cases',
      controls: ['flagged'],
      usesFile: true,
      printed: { flagged: 12 },
      keep: 'The ROC curve shows the share of positives found against the share of negatives flagged.',
      async show(stage) {
        const { figure, isThinned } = await building(stage, 'roc', ['recall', 'fpr']);
        return {
          figure,
          text: (
            <>
              <p>
                Flag the cases from the highest score down. A <Term of="tp">positive</Term> takes a step up,
                in recall. A <Term of="fp">negative</Term> takes a step right, in the{' '}
                <strong>false positive rate</strong>: the share of negatives flagged.
              </p>
              <p>
                Press play. This staircase is the <strong>ROC curve</strong>.{isThinned && thinnedNote}
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'The corner to aim for',
      controls: ['flagged'],
      usesFile: true,
      keep: 'The point nearest the top left corner is a fair threshold if both rates matter equally.',
      async show(stage) {
        const best = { id: 'corner', label: 'nearest' } as const;
        const { atBest, figure } = await building(stage, 'roc', ['recall', 'fpr'], best);
        return {
          figure,
          text: (
            <>
              <p>
                At the top left, every positive is found and no negative flagged. Slide to get as near as you
                can.
              </p>
              <p>
                The nearest point has a threshold of {shortScore(present(atBest.score).threshold)}, a recall
                of {say(atBest, 'recall')} and a false positive rate of {say(atBest, 'fpr')}. A similar rule,{' '}
                <strong>Youden’s J</strong>, takes the point highest above the diagonal.
              </p>
            </>
          ),
        };
      },
    },
    {
      title: 'AUC of 1, a half and 0',
      controls: ['separation'],
      keep: 'An AUC of 1 is a perfect ranking, a half is chance, and 0 is a perfect ranking reversed.',
      async show({ at }) {
        const { model, figure } = await scoresAndCurve({ separation: at.separation }, 'roc');
        return {
          figure,
          text: (
            <p>
              The area under the curve is the <strong>AUC</strong>, now {say(model, 'roc_auc')}. Pull the
              classes apart, then lay them on top of each other, then slide on past that.
            </p>
          ),
          guess: {
            ask: 'Which model knows least about the classes?',
            answers: [
              {
                label: 'AUC 0',
                why: 'It separates them perfectly, the wrong way round. Turn it over and it has 1.',
              },
              {
                label: 'AUC 0.5',
                right: true,
                why: 'Both classes get the same scores, and the curve is the diagonal.',
              },
            ],
          },
        };
      },
    },
    {
      title: 'AUC is a game of pairs',
      controls: ['pairs', 'seed'],
      usesFile: true,
      printed: { pairs: 400 },
      keep: 'AUC is the chance that a random positive outranks a random negative.',
      async show({ at, file }) {
        const material = file ?? simulated({ separation: 1.2, size: 80 });
        const { ask, view } = material;
        const model = await judge(material);
        const drawn = await ask.drawPairs(view, at.pairs, at.seed);
        const auc = present(model.metrics.roc_auc?.value);
        const verdict = drawn.credit === 1 ? 'won' : drawn.credit === 0 ? 'lost' : 'tied, for half a point';
        return {
          text: (
            <>
              <p>
                Draw one positive and one negative at random. The model wins if it ranks the positive higher.
                Press play, and watch the share of wins settle at the AUC, {say(model, 'roc_auc')}.
              </p>
              <p>
                Of {formatCounted(at.pairs, 'pair')} it has won {formatCount(drawn.won)}, a share of{' '}
                {formatDecimal(present(drawn.share.at(-1)))}.
              </p>
            </>
          ),
          figure: (
            <Beside>
              <Sheet>
                <ScoreDots
                  cases={await ask.rankedCases(view, 80)}
                  cast={model.cast}
                  range={model.score?.range}
                  pair={[drawn.positive_score, drawn.negative_score]}
                  caption={`This pair: ${verdict}`}
                />
              </Sheet>
              <Chart describe={(theme) => pairsChart(drawn, auc, theme)} inputs={[drawn]} />
            </Beside>
          ),
        };
      },
    },
  ],
  async question() {
    const reversed = await judge(simulated({ separation: -3 }));
    return {
      ask: `Your new model has an AUC of ${say(reversed, 'roc_auc')}. What is the likeliest story?`,
      answers: [
        {
          label: 'It has learned nothing',
          why: 'A model that has learned nothing scores about a half, not nearly 0.',
        },
        {
          label: 'Nearly every label is wrong, at any threshold',
          why: 'AUC judges the order of the scores, not labels. With a threshold above all scores, every negative is labelled rightly.',
        },
        {
          label: 'It ranks very well, but the wrong way round',
          right: true,
          why: 'Negatives nearly always outrank positives. You have probably taken the score of the other class.',
        },
      ],
    };
  },
});
