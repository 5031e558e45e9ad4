// The methods paragraphs name only what this report holds: each sentence follows from a field of it.

import type { Figure, IntervalMethod, PairedMethod } from '#core';
import {
  capitalised,
  formatCount,
  formatCounted,
  formatPercent,
  formatThreshold,
  listed,
} from '../../ui/format.ts';
import { resamplingOf } from '../../views/intervals/sentences.ts';
import { goalText } from '../../views/threshold/sentences.ts';
import type { ModelReport, Report } from '../report.ts';
import { paragraph, present, type Section, section } from './blocks.ts';

const distinct = <T>(items: (T | undefined)[]) => new Set(present(items));

function dataSentences({ version, rows, task, classes, positive, weighting, models }: Report) {
  const leftOut = rows.read - rows.used;
  const kind =
    task === 'multilabel'
      ? formatCounted(classes.length, 'label')
      : formatCounted(classes.length, 'class', 'classes');
  return [
    `The predictions of ${models.length > 1 ? formatCounted(models.length, 'model') : 'the model'} for ${kind} were evaluated on ${formatCounted(rows.used, 'row')} with Hit & Miss ${version}.`,
    leftOut > 0 &&
      `Of the ${formatCount(rows.read)} rows that were read, ${formatCount(leftOut)} ${leftOut === 1 ? 'was' : 'were'} left out.`,
    new Set(models.map((model) => model.rows)).size > 1 &&
      'Each model was evaluated on the rows that were complete for it.',
    weighting === 'counts' && 'Each row stood for as many cases as its count.',
    weighting === 'weights' && 'Rows were weighted.',
    positive !== undefined &&
      `The positive class was “${positive}”${task === 'multiclass' ? ', against all others' : ''}.`,
  ];
}

function ruleOf({ basis, score, tuning }: ModelReport, { goal, conditions }: Report['options']): string {
  if (basis === 'labels') return 'the predicted labels were taken as given';
  if (basis === 'highest_score' || !score) return 'the class with the highest score was predicted';
  const predicted = score.score_class === undefined ? 'a label' : `“${score.score_class}”`;
  const rule = `a score of ${formatThreshold(score.threshold)} or more predicted ${predicted}`;
  if (goal && conditions && tuning?.point?.threshold === score.threshold) {
    return `${rule}; that threshold was chosen on these data for ${goalText(goal, conditions)}`;
  }
  const isYouden = !score.chosen && score.start.reason === 'best_youden';
  return isYouden ? `${rule}; that threshold gave the highest Youden’s J on these data` : rule;
}

function predictionSentences({ models, options }: Report): string[] {
  const names = new Map<string, string[]>();
  for (const model of models) {
    const rule = ruleOf(model, options);
    names.set(rule, [...(names.get(rule) ?? []), model.name]);
  }
  return [...names].map(([rule, of]) =>
    names.size > 1 ? `For ${listed(of)}, ${rule}.` : `${capitalised(rule)}.`,
  );
}

function figureSentences({ models, positive, task }: Report) {
  const has = (id: string) => models.some(({ metrics }) => typeof metrics[id]?.value === 'number');
  return [
    has('roc_auc') &&
      'The area under the ROC curve (ROC AUC) gives tied scores half credit, and average precision is the step-wise sum of precision over recall.',
    has('roc_auc') &&
      positive === undefined &&
      `Both are macro averages over the ${task === 'multilabel' ? 'labels' : 'classes, each against the rest'}.`,
    has('macro_f1') &&
      positive === undefined &&
      'Macro averages of precision, recall and F1 count an undefined value as 0.',
  ];
}

function intervalSentences({ models, weighting }: Report) {
  const figures: Figure[] = models.flatMap(({ metrics }) => Object.values(metrics));
  const used = distinct(figures.map(({ ci, ci_method }) => ci && ci_method));
  const resampled = models.find(({ bootstrap }) => bootstrap)?.bootstrap;
  const others = used.size > 1 ? 'the other metrics' : 'all metrics';
  const methods: Record<IntervalMethod, string> = {
    wilson: 'Wilson’s score method for proportions',
    delong: 'DeLong’s method for ROC AUC',
    log: 'the log method for likelihood ratios',
    bootstrap: resampled
      ? `the percentile bootstrap for ${others} (${resamplingOf(resampled)}, seed ${resampled.seed})`
      : '',
  };
  const named = Object.entries(methods).flatMap(([method, text]) =>
    used.has(method as IntervalMethod) ? [text] : [],
  );
  return [
    named.length > 0 && `The 95% confidence intervals come from ${listed(named)}.`,
    named.length === 0 &&
      weighting === 'weights' &&
      'No intervals are given, since those that count cases are not valid under weights.',
    models.length === 1 &&
      resampled?.bands &&
      'The bands around the curves are pointwise 95% intervals from the same resamples.',
  ];
}

const testNames: Record<PairedMethod, string> = {
  delong: 'DeLong’s paired test for ROC AUC',
  mcnemar: 'McNemar’s exact test for accuracy',
  cluster_robust: 'a t test with a cluster-robust variance',
};

function comparisonSentences({ comparisons }: Report) {
  const tests = distinct(comparisons.flatMap(({ roc_auc, accuracy }) => [roc_auc?.method, accuracy?.method]));
  const named = Object.entries(testNames).flatMap(([test, name]) =>
    tests.has(test as PairedMethod) ? [name] : [],
  );
  return named.length === 0
    ? []
    : [
        `Models were compared on the rows that both had, two-sided at the 5% level, with ${listed(named)}.`,
        comparisons.length > 1 &&
          `P values were adjusted by Holm’s method over the ${formatCount(comparisons.length)} pairs, separately for each metric.`,
      ];
}

function furtherSentences({ models, options: { conditions } }: Report) {
  const calibration = present(models.map((model) => model.calibration))[0];
  const newData = present(models.map(({ tuning }) => tuning?.new_data?.expected && tuning.new_data))[0];
  const groups = present(models.map((model) => model.groups))[0];
  return [
    newData &&
      `What a tuned threshold would do on new data was estimated out of bag, by tuning it on each of ${formatCounted(newData.resamples, 'bootstrap resample')} and applying it to the cases left out.`,
    conditions?.prevalence !== undefined &&
      `Predictive values and costs were also worked out for a prevalence of ${formatPercent(conditions.prevalence)}, with recall and specificity held fixed.`,
    models.some(({ sweep }) => sweep?.decision_curve) &&
      'Net benefit was computed as in decision curve analysis.',
    calibration &&
      `Calibration${calibration.top_label ? ' of the predicted class’s probability' : ''} was assessed in ${formatCounted(calibration.binning.bins, 'bin')} of equal ${calibration.binning.kind === 'equal_width' ? 'width' : 'count'}.`,
    models.some((model) => typeof model.calibration?.slope.value === 'number') &&
      'Its slope and intercept come from logistic regression on the logit of the probabilities, the intercept with the slope held at 1.',
    groups &&
      `Metrics were also computed in ${formatCounted(groups.groups.length, 'group')} of “${groups.column}”, with the same threshold in each.`,
  ];
}

export function methodSections(report: Report): Section[] {
  return section(
    'Methods',
    paragraph(
      ...[dataSentences, predictionSentences, figureSentences, intervalSentences].flatMap((write) =>
        write(report),
      ),
    ),
    paragraph(...comparisonSentences(report), ...furtherSentences(report)),
  );
}
