import type { ModelSummary, Summary, View } from '#core';
import { bootstrap, type Watching } from '../engine/bootstrap.ts';
import { toProblem } from '../engine/problem.ts';
import type { Questions } from '../engine/questions.ts';
import { defaultBinning, histogramBins } from '../views/defaults.ts';
import { askGroups, resampleGroups, usualIds, withIntervals } from '../views/groups/answers.ts';
import { listRows } from '../views/rows/listing.ts';
import { expectOnNewData } from '../views/threshold/out-of-bag.ts';
import type { ModelReport, Report, Tuning } from './report.ts';

/** A longer list belongs in a CSV file. */
const mostRows = 1000;

/** Nothing if the data lacks what the question needs. */
function ifSuitable<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => {
    if (toProblem(error).cause === 'unsuitable') return undefined;
    throw error;
  });
}

/** Asks about each model what a report's options call for, and tells how far the resampling has come. */
export class ModelQuestions {
  readonly #questions: Questions;
  readonly #options: Report['options'];
  readonly #models: number;
  readonly #watching: Watching;
  #jobsBegun = 0;

  constructor(questions: Questions, options: Report['options'], models: number, watching: Watching) {
    this.#questions = questions;
    this.#options = options;
    this.#models = models;
    this.#watching = watching;
  }

  async tunings(): Promise<(Tuning | undefined)[]> {
    const { view: start, goal, conditions } = this.#options;
    if (!goal || !conditions) return [];
    return this.#ofEach(start, true, async (view) => {
      const watching = this.#nextJob();
      const choice = await this.#questions.chooseThreshold(view, goal, conditions);
      const new_data =
        choice.point && (await expectOnNewData(this.#questions, view, goal, conditions, watching));
      return { ...choice, new_data };
    });
  }

  async decisions(shared: View): Promise<(Pick<ModelReport, 'effect' | 'sweep'> | undefined)[]> {
    const { conditions } = this.#options;
    if (!conditions) return [];
    return this.#ofEach(shared, true, async (view) => ({
      effect: await this.#questions.thresholdEffect(view, conditions),
      sweep: await ifSuitable(this.#questions.thresholdSweep(view, conditions)),
    }));
  }

  calibrations(shared: View): Promise<ModelReport['calibration'][]> {
    const { binning } = this.#options;
    return this.#ofEach(shared, Boolean(binning), (view) =>
      this.#questions.calibration(view, binning ?? defaultBinning),
    );
  }

  /** The summary of the view's model with its charts, bootstrap, groups and rows. */
  async details(view: View, summary: Summary, model: ModelSummary): Promise<ModelReport> {
    const questions = this.#questions;
    const report: ModelReport = { ...model };
    if (model.has_scores) {
      report.curves = await questions.curves(view);
      report.histogram = (await questions.histogram(view, histogramBins)) ?? undefined;
    }
    const { bootstrap: resampling, cell } = this.#options;
    if (resampling) {
      const { metrics, ...rest } = await bootstrap(questions, view, resampling, this.#nextJob());
      report.metrics = { ...model.metrics, ...metrics };
      report.bootstrap = rest;
    }
    report.groups = await this.#groups(view, summary);
    if (cell) {
      const first = { offset: 0, limit: mostRows };
      const { total, header, rows } = await listRows(
        questions,
        (slice) => questions.cellRows(view, cell, slice),
        first,
      );
      report.cell = { total, header, rows };
    }
    return report;
  }

  async #groups(view: View, summary: Summary): Promise<ModelReport['groups']> {
    const { group: choice, group_metric, bootstrap: resampling } = this.#options;
    if (!choice) return undefined;
    const ids = new Set([...usualIds(summary, view), ...(group_metric ? [group_metric] : [])]);
    const found = await askGroups(this.#questions, view, choice, [...ids]);
    if (!resampling) return found;
    const all = { choice, groups: [...found.groups.keys()] };
    return withIntervals(
      found,
      await resampleGroups(this.#questions, view, all, resampling, this.#nextJob()),
    );
  }

  /** Models that can't answer are passed over. If none can and the user `askedFor` it, that is a failure. */
  async #ofEach<T>(
    shared: View,
    askedFor: boolean,
    ask: (view: View) => Promise<T>,
  ): Promise<(T | undefined)[]> {
    const answers: (T | undefined)[] = [];
    for (let model = 0; model < this.#models; model++) {
      this.#watching.signal?.throwIfAborted();
      const isLastHope = askedFor && model === this.#models - 1 && !answers.some(Boolean);
      const answer = ask({ ...shared, model });
      answers.push(await (isLastHope ? answer : ifSuitable(answer)));
    }
    return answers;
  }

  #nextJob(): Watching {
    const { goal, bootstrap: resampling, group } = this.#options;
    const jobs = this.#models * [goal, resampling, resampling && group].filter(Boolean).length;
    const before = this.#jobsBegun++;
    const { signal, onProgress } = this.#watching;
    return { signal, onProgress: (share) => onProgress?.((before + share) / jobs) };
  }
}
