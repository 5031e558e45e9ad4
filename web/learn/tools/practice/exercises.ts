import type { Outcomes } from '#core';
import { examine } from '../../../engine/local.ts';
import { firstView } from '../../../views/defaults.ts';
import type { Sides } from '../../../views/overview/sentences.ts';
import { judgeCounts, present, simulationOf } from '../../frame/material.ts';

interface Story extends Sides {
  title: string;
  text: string;
  size: number;
  prevalence: number;
}

/** Links name a sheet by its seed alone, so a change to the stories or the draw needs a new link format. */
const stories: readonly Story[] = [
  {
    title: 'The spam filter',
    text: 'A filter sorts a week’s 200 emails.',
    positive: 'spam',
    negative: 'wanted',
    size: 200,
    prevalence: 0.3,
  },
  {
    title: 'The quick test',
    text: 'A clinic checks a quick test for flu on 150 patients.',
    positive: 'flu',
    negative: 'no flu',
    size: 150,
    prevalence: 0.25,
  },
  {
    title: 'The mushroom app',
    text: 'An app is shown photos of 80 mushrooms.',
    positive: 'poisonous',
    negative: 'edible',
    size: 80,
    prevalence: 0.4,
  },
  {
    title: 'The card payments',
    text: 'A bank tries its fraud alarm on 250 payments.',
    positive: 'fraud',
    negative: 'honest',
    size: 250,
    prevalence: 0.2,
  },
  {
    title: 'The tile factory',
    text: 'A camera inspects 120 tiles as they leave the kiln.',
    positive: 'cracked',
    negative: 'sound',
    size: 120,
    prevalence: 0.3,
  },
  {
    title: 'The forecast',
    text: 'A gardener checks 100 daily forecasts.',
    positive: 'rain',
    negative: 'dry',
    size: 100,
    prevalence: 0.35,
  },
  {
    title: 'The night camera',
    text: 'A camera by a hen house labels 60 visitors.',
    positive: 'fox',
    negative: 'cat',
    size: 60,
    prevalence: 0.4,
  },
];

export interface Exercise {
  story: Story;
  outcomes: Outcomes;
  /** Half of the matrices list the negative class first, so that no one learns a corner by heart. */
  positiveFirst: boolean;
  /** Ids of the metrics to work out. */
  asked: string[];
}

const lastAsked = ['specificity', 'f1', 'npv', 'fpr'];
const mostDraws = 200;
const leastGap = 0.02;

/** Whether each usual mistake gives another figure than the right one. */
function tellsMistakesApart(outcomes: Outcomes): boolean {
  if (Object.values(outcomes).includes(0)) return false;
  const { metrics } = judgeCounts(outcomes);
  const values = ['precision', 'recall', 'specificity', 'npv'].map((id) => metrics[id]?.value ?? 0);
  return values.every((value, index) =>
    values.slice(0, index).every((other) => Math.abs(value - other) > leastGap),
  );
}

function drawOutcomes({ size, prevalence }: Story, firstSeed: number): Outcomes {
  for (let draw = 0; ; draw++) {
    const simulation = simulationOf({ size, prevalence, seed: firstSeed + draw });
    const outcomes = present(examine('simulate', simulation).summary(firstView).models[0]?.outcomes);
    if (tellsMistakesApart(outcomes) || draw === mostDraws - 1) return outcomes;
  }
}

/** The four exercises of a sheet. */
export function drawSheet(sheet: number): Exercise[] {
  return lastAsked.map((last, place) => {
    const number = sheet * lastAsked.length + place;
    const story = present(stories[number % stories.length]);
    return {
      story,
      outcomes: drawOutcomes(story, number * mostDraws),
      positiveFirst: place % 2 === 0,
      asked: ['accuracy', 'precision', 'recall', last],
    };
  });
}
