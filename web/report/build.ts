import type { Settings, View } from '#core';
import { version } from '../../package.json';
import type { Watching } from '../engine/bootstrap.ts';
import type { LoadedFile, Ready } from '../engine/loaded.ts';
import { fail } from '../engine/problem.ts';
import type { Questions } from '../engine/questions.ts';
import { defaultConditions, firstView } from '../views/defaults.ts';
import { ModelQuestions } from './model-questions.ts';
import {
  type ModelReport,
  type Report,
  type ReportChoices,
  type ReportInput,
  reportFormat,
} from './report.ts';

/** `onProgress` follows the resampling, and is not called if there is none. */
export interface ReportOptions extends ReportChoices, Watching {
  /** Those that the files were opened with. They are only recorded. */
  settings?: Settings;
}

function inputOf({ name, size, format, sheet, columns }: LoadedFile): ReportInput {
  const used = columns.filter(({ role }) => role !== 'unused').map(({ name, role }) => ({ name, role }));
  return { name, size, format, sheet, columns: used };
}

/** An option that is `undefined` is one that was not given. */
const withDefaults = <T extends object>(defaults: T, given: Partial<T> = {}): T => ({
  ...defaults,
  ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
});

/** Gives each model its threshold of `offered`, unless it has one. */
function withThresholds(view: View, offered: (number | undefined)[]): View {
  return {
    ...view,
    thresholds: offered.map((threshold, model) => view.thresholds[model] ?? threshold ?? null),
  };
}

async function startingView(questions: Questions, { view: given, threshold }: ReportChoices): Promise<View> {
  const view = withDefaults(firstView, given);
  if (view.cluster !== undefined) await questions.attach(view.cluster, true);
  if (threshold === undefined) return view;
  const { models } = await questions.summary(view);
  if (!models.some(({ score }) => score)) {
    const remedy = 'It takes a score column, and with more than two classes a positive class.';
    fail('bad_setting', 'There is no score for the threshold to cut.', remedy);
  }
  return withThresholds(
    view,
    models.map(({ score }) => score && threshold),
  );
}

/** The one document behind the page's downloads, the command's output and the library's result. */
export async function buildReport({ questions, files }: Ready, given: ReportOptions = {}): Promise<Report> {
  const { settings = {}, signal, onProgress, ...choices } = given;
  const start = await startingView(questions, choices);
  const options: Report['options'] = {
    ...choices,
    view: start,
    conditions: (choices.conditions ?? choices.goal) && withDefaults(defaultConditions, choices.conditions),
    bootstrap: choices.bootstrap ?? (start.cluster === undefined ? undefined : {}),
  };
  const first = await questions.summary(start);
  const asking = new ModelQuestions(questions, options, first.models.length, { signal, onProgress });

  const tunings = await asking.tunings();
  const isTuned = tunings.length > 0 && !options.keep_thresholds;
  const view = isTuned
    ? withThresholds(
        start,
        tunings.map((tuning) => tuning?.point?.threshold),
      )
    : start;
  const summary = isTuned ? await questions.summary(view) : first;
  const decisions = await asking.decisions(view);
  const calibrations = await asking.calibrations(view);
  const models: ModelReport[] = [];
  for (const [model, own] of summary.models.entries()) {
    models.push({
      ...(await asking.details({ ...view, model }, summary, own)),
      calibration: calibrations[model],
      tuning: tunings[model],
      ...decisions[model],
    });
  }

  const { models: _, ...shared } = summary;
  return {
    format: reportFormat,
    version,
    ...shared,
    inputs: files.map(inputOf),
    settings,
    options: { ...options, view },
    models,
    comparisons: await questions.comparisons(view),
  };
}
