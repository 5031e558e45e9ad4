import type { ModelSummary, Settings, View } from '#core';
import { version } from '../../package.json';
import type { LoadedFile, OnProgress, Ready } from '../engine/loaded.ts';
import { fail } from '../engine/problem.ts';
import type { Questions } from '../engine/questions.ts';
import { firstView, histogramBins } from '../views/overview/answers.ts';
import {
  type ModelReport,
  type Report,
  type ReportChoices,
  type ReportInput,
  reportFormat,
} from './report.ts';

export interface ReportOptions extends ReportChoices {
  /** Those that the files were opened with. They are only recorded. */
  settings?: Settings;
  /** Of resampling. */
  onProgress?: OnProgress;
}

function inputOf({ name, size, format, sheet, columns }: LoadedFile): ReportInput {
  const used = columns.filter(({ role }) => role !== 'unused').map(({ name, role }) => ({ name, role }));
  return { name, size, format, sheet, columns: used };
}

async function viewOf(questions: Questions, { view: given, threshold }: ReportChoices): Promise<View> {
  const { model = firstView.model, thresholds = firstView.thresholds, beta = firstView.beta } = given ?? {};
  const view = { ...given, model, thresholds, beta };
  if (threshold === undefined) return view;
  const { models } = await questions.summary(view);
  if (!models.some(({ score }) => score)) {
    const remedy = 'It takes a score column, and with more than two classes a positive class.';
    fail('bad_setting', 'There is no score for the threshold to cut.', remedy);
  }
  return {
    ...view,
    thresholds: models.map(({ score }, index) => thresholds[index] ?? (score ? threshold : null)),
  };
}

async function modelReport(questions: Questions, view: View, summary: ModelSummary): Promise<ModelReport> {
  if (!summary.has_scores) return summary;
  return {
    ...summary,
    curves: await questions.curves(view),
    histogram: (await questions.histogram(view, histogramBins)) ?? undefined,
  };
}

/** The one document behind the page's downloads, the command's output and the library's result. */
export async function buildReport({ questions, files }: Ready, options: ReportOptions = {}): Promise<Report> {
  const { settings = {}, onProgress, ...choices } = options;
  const view = await viewOf(questions, choices);
  const { models: summaries, ...summary } = await questions.summary(view);
  const models: ModelReport[] = [];
  for (const [model, one] of summaries.entries())
    models.push(await modelReport(questions, { ...view, model }, one));
  return {
    format: reportFormat,
    version,
    ...summary,
    inputs: files.map(inputOf),
    settings,
    options: { ...choices, view },
    models,
  };
}
