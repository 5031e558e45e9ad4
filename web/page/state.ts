import { batch, computed, signal } from '@preact/signals';
import type { Settings, View } from '#core';
import type { Loaded, Ready } from '../engine/loaded.ts';
import { toProblem } from '../engine/problem.ts';
import type { Report } from '../report/report.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import { firstView } from '../views/defaults.ts';
import { askOverview, type OverviewAnswers } from '../views/overview/answers.ts';
import type { MatrixCell } from '../views/overview/matrix/matrix.ts';

/** Some files, and how they were to be read. */
export interface Source {
  inputs: File[];
  settings: Settings;
}

/** Loaded files, with the answers for `view`. `id` differs from one load to the next. */
export type Result = Source & Ready & OverviewAnswers & { id: number };

/** A load that ended in a question or an error. `earlier` are the files that were tried before these. */
export type Setback = Source & Exclude<Loaded, Ready> & { earlier: File[] };

/** A report that was saved earlier, and the name of its file. */
export interface Saved {
  name: string;
  report: Report;
}

/** The last load that worked. It stays within reach while another is under way or has failed. */
export const result = signal<Result | undefined>(undefined);
/** Takes the place of a result. */
export const saved = signal<Saved | undefined>(undefined);
export const setback = signal<Setback | undefined>(undefined);
export const loading = signal<(Source & { cancel: () => void }) | undefined>(undefined);
/** The share of `loading` that has been read. */
export const progress = signal(0);
/** Whether the column chooser is open over a result. */
export const choosing = signal(false);
export const tabName = signal('Overview');
/** The part of the matrix whose rows are listed. */
export const pickedCell = signal<MatrixCell>({});
/** What the user last asked to see. `result` catches up with it. */
export const view = signal<View>(firstView);

export const pageState = computed(() =>
  loading.value ? 'loading' : (setback.value?.state ?? (result.value || saved.value ? 'ready' : 'empty')),
);

/** The files that the screen is about. */
export const shownSource = computed(() => setback.value ?? result.value);

/** Nothing has been shown yet, though a first load may be under way. */
export const isAtStart = computed(() => !shownSource.value && !saved.value);

const resultId = computed(() => result.value?.id);
/** Made anew for each result, since a question to a closed one is never answered. */
let inTurn = oneAtATime();
resultId.subscribe(() => {
  inTurn = oneAtATime();
});

async function catchUp(): Promise<void> {
  const asked = result.value;
  if (!asked || asked.view === view.value) return;
  try {
    const answers = await askOverview(asked.questions, view.value, asked);
    if (result.value === asked) result.value = { ...asked, ...answers };
  } catch (error) {
    if (result.value !== asked) return;
    const { inputs, settings, close } = asked;
    close();
    batch(() => {
      result.value = undefined;
      setback.value = { inputs, settings, state: 'error', problem: toProblem(error), files: [], earlier: [] };
    });
  }
}

export function changeView(changes: Partial<View>): void {
  view.value = { ...view.value, ...changes };
  inTurn(catchUp);
}

/** Without a threshold, the model goes back to how it started. */
export function setThreshold(threshold: number | undefined, model = view.value.model): void {
  const models = result.value?.summary.models ?? [];
  changeView({
    thresholds: models.map(
      (_, index) => (index === model ? threshold : view.value.thresholds[index]) ?? null,
    ),
  });
}

export const setModel = (model: number): void => changeView({ model });

/** Among many classes or labels each has scores of its own, to which the old thresholds don't apply. */
export function setPositive(positive: number | undefined): void {
  pickedCell.value = {};
  changeView(result.value?.summary.task === 'binary' ? { positive } : { positive, thresholds: [] });
}

export function openTab(name: string): void {
  tabName.value = name;
}

export function openRows(cell: MatrixCell): void {
  pickedCell.value = cell;
  openTab('Rows');
}
