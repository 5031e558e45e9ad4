import type { BootstrapOptions, GroupChoice, GroupedMetric, Groups, Summary, View } from '#core';
import { bootstrap, type Watching } from '../../engine/bootstrap.ts';
import { toProblem } from '../../engine/problem.ts';
import type { Questions } from '../../engine/questions.ts';
import type { Figures } from '../../ui/metrics.ts';
import { headlineIds } from '../overview/figures/shown-figures.ts';

/** The figures that groups are usually judged by. Those that don't apply are passed over later. */
export function usualIds({ models, task }: Summary, view: View): string[] {
  return [...new Set([...headlineIds(models[view.model]?.metrics ?? {}, task), 'specificity'])];
}

async function readColumn(questions: Questions, { cluster }: View, column: string): Promise<void> {
  try {
    await questions.attach(column, column === cluster);
  } catch (error) {
    // A column that starts with numbers may go on with words.
    if (toProblem(error).cause !== 'bad_value') throw error;
    await questions.attach(column, true);
  }
}

/** Reads the column, and gives the view's model in each of its groups. */
export async function askGroups(
  questions: Questions,
  view: View,
  choice: GroupChoice,
  ids: string[],
): Promise<Groups> {
  await readColumn(questions, view, choice.column);
  return questions.groups(view, choice, ids);
}

/** The metric `id`. Failing that the widest gap that has a test, since an untested one may be mere luck. */
export function leadMetric({ metrics }: Groups, id?: string): GroupedMetric | undefined {
  return (
    metrics.find((one) => one.id === id) ??
    metrics.find(({ spread }) => spread?.p !== undefined) ??
    metrics[0]
  );
}

/** Figures with bootstrap intervals: of all rows, and by the index of a group. */
interface GroupIntervals {
  overall: Figures;
  groups: Record<number, Figures>;
}

/** After `askGroups`, resamples all rows and then each of `groups` by itself. */
export async function resampleGroups(
  questions: Questions,
  view: View,
  { choice, groups }: { choice: GroupChoice; groups: readonly number[] },
  options: Partial<BootstrapOptions>,
  { signal, onProgress }: Watching = {},
): Promise<GroupIntervals> {
  const run = async (within: BootstrapOptions['within'], from: number, share: number) => {
    const watching = { signal, onProgress: (done: number) => onProgress?.(from + done * share) };
    return (await bootstrap(questions, view, { ...options, bands: false, within }, watching)).metrics;
  };
  const intervals: GroupIntervals = { overall: await run(undefined, 0, 0.5), groups: {} };
  const share = 0.5 / groups.length;
  for (const [place, group] of groups.entries()) {
    intervals.groups[group] = await run({ choice, group }, 0.5 + place * share, share);
  }
  return intervals;
}

export function withIntervals(answer: Groups, { overall, groups }: GroupIntervals): Groups {
  return {
    ...answer,
    metrics: answer.metrics.map((metric) => ({
      ...metric,
      overall: overall[metric.id] ?? metric.overall,
      figures: metric.figures.map((entry) => ({
        ...entry,
        figure: groups[entry.group]?.[metric.id] ?? entry.figure,
      })),
    })),
  };
}
