// From files to a result, a saved report or a setback.
import { batch } from '@preact/signals';
import type { Settings } from '#core';
import { openFiles } from '../engine/browser/client.ts';
import type { Loaded, Ready } from '../engine/loaded.ts';
import { toProblem } from '../engine/problem.ts';
import { readSavedReport } from '../report/saved.ts';
import { announce } from '../ui/announce.ts';
import { askFirstOverview } from '../views/overview/answers.ts';
import { verdictOf } from '../views/overview/sentences.ts';
import {
  choosing,
  loading,
  openTab,
  pickedCell,
  progress,
  type Result,
  result,
  type Saved,
  type Source,
  saved,
  setback,
  shownSource,
  view,
} from './state.ts';

let loadCount = 0;

function show(next: Result, keepChoosing: boolean): void {
  const previous = result.value;
  batch(() => {
    if (next.inputs !== previous?.inputs) openTab('Overview');
    result.value = next;
    saved.value = undefined;
    view.value = next.view;
    pickedCell.value = {};
    setback.value = undefined;
    loading.value = undefined;
    choosing.value = keepChoosing;
    announce(
      `${next.inputs.map(({ name }) => name).join(' and ')} evaluated. ${verdictOf(next.summary, next.view.model)}`,
    );
  });
  previous?.close();
}

function showSaved(next: Saved): void {
  result.value?.close();
  batch(() => {
    openTab('Overview');
    saved.value = next;
    result.value = undefined;
    setback.value = undefined;
    loading.value = undefined;
    announce(`Saved report opened. ${verdictOf(next.report, next.report.options.view.model)}`);
  });
}

function showSetback(source: Source, outcome: Exclude<Loaded, Ready>): void {
  const last = setback.value;
  // Other files can make up for missing columns, but not for a file that can't be read.
  const wasBroken = last?.state === 'error' && last.problem.cause !== 'unsuitable';
  const before = wasBroken ? [] : (shownSource.value?.inputs ?? []);
  batch(() => {
    setback.value = {
      ...source,
      ...outcome,
      earlier: before.filter((file) => !source.inputs.includes(file)),
    };
    loading.value = undefined;
    if (outcome.state === 'needs-choice') announce(outcome.question.message);
  });
}

/** Evaluates files, and ends any load that is under way. */
export async function load(inputs: File[], settings: Settings = {}, keepChoosing = false): Promise<void> {
  const source = { inputs, settings };
  const controller = new AbortController();
  const { signal: cancelled } = controller;
  const onProgress = (share: number) => {
    progress.value = share;
  };
  loading.value?.cancel();
  // Before the state changes, so that the worker does not wait for the page to render.
  const opening = openFiles(inputs, settings, { signal: cancelled, onProgress });
  batch(() => {
    progress.value = 0;
    loading.value = { ...source, cancel: () => controller.abort() };
  });
  let ready: Ready | undefined;
  try {
    const loaded = await opening;
    if (loaded.state !== 'ready') {
      // Looked for only now, so that data does not wait for it.
      const [file] = inputs;
      const report = file && inputs.length === 1 && (await readSavedReport(file));
      cancelled.throwIfAborted();
      return report ? showSaved({ name: file.name, report }) : showSetback(source, loaded);
    }
    ready = loaded;
    cancelled.addEventListener('abort', loaded.close);
    const earlier = result.value;
    const isReread = earlier?.inputs === inputs && earlier.settings.positive === settings.positive;
    const answers = await askFirstOverview(loaded, isReread ? earlier : undefined);
    cancelled.throwIfAborted();
    show({ ...source, ...loaded, ...answers, id: ++loadCount }, keepChoosing);
  } catch (error) {
    ready?.close();
    if (cancelled.aborted) return;
    showSetback(source, { state: 'error', problem: toProblem(error), files: ready?.files ?? [] });
  }
}

export function cancelLoad(): void {
  loading.value?.cancel();
  loading.value = undefined;
  announce('Cancelled.');
}

/** Loads the files on screen again, with other settings. */
export function reload(settings: Settings, keepChoosing = false): void {
  if (shownSource.value) void load(shownSource.value.inputs, settings, keepChoosing);
}

/** Goes back to the last result, or to the start if there is none. */
export function dismissSetback(): void {
  setback.value = undefined;
  choosing.value = false;
}
