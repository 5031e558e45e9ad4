import type { ClassCurves, Conditions, Goal, ModelSummary, Outcomes, Simulation, Summary, View } from '#core';
import { examine } from '../../engine/local.ts';
import { fail } from '../../engine/problem.ts';
import type { Answers, Questions } from '../../engine/questions.ts';
import type { Sample } from '../../samples/samples.ts';
import { firstView } from '../../views/defaults.ts';
import { sidesOf } from '../../views/overview/sentences.ts';
import { type Cast, castOf } from '../figures/cast.ts';

/** Data that a lesson asks the core about: a simulation, a sample or the learner's own file. */
export interface Material {
  ask: Answers | Questions;
  view: View;
}

/** For a part of an answer that the material is known to have. */
export function present<T>(part: T | null | undefined): T {
  return part ?? fail('unsuitable', 'This data lacks something that the lesson needs.');
}

/** A model that answers a two-class question. */
export type Judged = ModelSummary & { outcomes: Outcomes };

function judged({ models }: Summary, view: View): Judged {
  const model = present(models[view.model]);
  return { ...model, outcomes: present(model.outcomes) };
}

/** The figures of four counts. */
export function judgeCounts({ tp, fn, fp, tn }: Outcomes): Judged {
  const counts = [
    [tp, fn],
    [fp, tn],
  ];
  return judged(examine('fromMatrix', ['positive', 'negative'], counts).summary(firstView), firstView);
}

export function simulationOf(settings: Partial<Simulation>): Simulation {
  return { separation: 1.5, spread: 1, prevalence: 0.5, stretch: 1, size: 100, ...settings };
}

export function simulated(settings: Partial<Simulation>): Material {
  return { ask: examine('simulate', simulationOf(settings)), view: firstView };
}

export function sampled({ text }: Sample): Material {
  return { ask: examine('evaluateCsv', text), view: firstView };
}

export function atThreshold({ ask, view }: Material, threshold: number): Material {
  const thresholds = Array.from(
    { length: Math.max(view.model + 1, view.thresholds.length) },
    () => threshold,
  );
  return { ask, view: { ...view, thresholds } };
}

/** The two-class question of the material's view. */
export async function judge({ ask, view }: Material): Promise<Judged & { cast: Cast }> {
  const summary = await ask.summary(view);
  return { ...judged(summary, view), cast: castOf(present(sidesOf(summary))) };
}

export const scoredFile = {
  needs: 'two classes and scores',
  fits(summary: Summary, model: number): boolean {
    return summary.task === 'binary' && typeof summary.models[model]?.metrics.roc_auc?.value === 'number';
  },
};

export async function curvesOf({ ask, view }: Material): Promise<ClassCurves> {
  return present((await ask.curves(view)).main);
}

/** The point that serves a goal best. A miss and a false alarm cost the same unless `costs` say otherwise. */
export async function chosenPoint({ ask, view }: Material, goal: Goal, costs: Partial<Conditions> = {}) {
  const { point } = await ask.chooseThreshold(view, goal, { miss_cost: 1, false_alarm_cost: 1, ...costs });
  return present(point);
}
