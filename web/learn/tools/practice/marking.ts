import type { Outcomes } from '#core';
import { metricInfo } from '../../../ui/metrics.ts';
import type { Sides } from '../../../views/overview/sentences.ts';
import { judgeCounts, present } from '../../frame/material.ts';

export interface Mark {
  right: boolean;
  /** Names the mistake where it can, and never gives the answer away. */
  help: string;
}

/** Half of the second decimal. */
const rounding = 0.005;
const noise = 1e-9;

/** Reads "0.62", "0,62", "62%", "62" and "31/50". A fraction has to be exact. */
function readShare(typed: string): { value: number; slack: number } | undefined {
  const text = typed.replace(/\s/g, '').replace(',', '.');
  const [, above, below] = text.match(/^(\d+)\/(\d+)$/) ?? [];
  if (Number(below) > 0) return { value: Number(above) / Number(below), slack: noise };
  const [, digits, percent] = text.match(/^(\d+\.?\d*|\.\d+)(%?)$/) ?? [];
  if (digits === undefined) return undefined;
  return { value: Number(digits) / (percent || Number(digits) > 1 ? 100 : 1), slack: rounding + noise };
}

const nameOf = (id: string) =>
  present(metricInfo(id)).name.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());

/** The figures that the usual mistakes lead to, each with its help. */
function mistakesFor(id: string, outcomes: Outcomes, { positive, negative }: Sides): [number, string][] {
  const { tp, fp, fn, tn } = outcomes;
  const figure = (counts: Outcomes, metric = id) => judgeCounts(counts).metrics[metric]?.value ?? Number.NaN;
  const twin = { precision: 'recall', recall: 'precision' }[id];
  const [used, wanted] = id === 'precision' || id === 'npv' ? ['row', 'column'] : ['column', 'row'];
  const transposed = `You divided by a ${used}’s total, and ${nameOf(id)} takes a ${wanted}’s: rows are actual, columns predicted.`;
  const others = ['accuracy', 'precision', 'recall', 'specificity', 'npv', 'f1'].filter(
    (other) => other !== id,
  );
  return [
    [figure({ tp, fp: fn, fn: fp, tn }), twin ? `That is the ${twin}. ${transposed}` : transposed],
    [
      figure({ tp: tn, fp: fn, fn: fp, tn: tp }),
      `That is the figure with “${negative}” as the positive class. Here “${positive}” is positive.`,
    ],
    [1 - figure(outcomes), `That is 1 minus the ${nameOf(id)}: you counted the other cases.`],
    ...others.map((other): [number, string] => [figure(outcomes, other), `That is the ${nameOf(other)}.`]),
  ];
}

export function mark(typed: string, id: string, outcomes: Outcomes, sides: Sides): Mark {
  const share = readShare(typed);
  if (!share) return { right: false, help: 'Write a decimal, a percentage or a fraction: 0.25, 25% or 1/4.' };
  const value = present(judgeCounts(outcomes).metrics[id]?.value);
  const distance = (to: number) => Math.abs(share.value - to);
  if (distance(value) <= share.slack) return { right: true, help: '' };

  const { name, definition } = present(metricInfo(id));
  const [, mistake] =
    mistakesFor(id, outcomes, sides).find(([wrong]) => distance(wrong) <= share.slack) ?? [];
  const isClose = share.slack > noise && distance(value) <= 2 * rounding;
  const help = isClose ? 'Close: check the rounding.' : (mistake ?? `${name} is ${definition}.`);
  return { right: false, help };
}
