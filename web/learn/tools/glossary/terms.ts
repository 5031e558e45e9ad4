import type { MetricInfo } from '#core';
import { metricRegistry } from '../../../ui/metrics.ts';

export type Term = Pick<MetricInfo, 'name' | 'other_names' | 'meaning' | 'lesson'> &
  Partial<Pick<MetricInfo, 'definition' | 'scikit_learn'>>;

/** The terms that are not metrics. */
const ideas: readonly Term[] = [
  {
    name: 'Positive class',
    other_names: ['event', 'target class'],
    meaning: 'The class that the model is there to find, such as an illness. It need not be good news.',
    lesson: 'four-outcomes',
  },
  {
    name: 'True positive',
    other_names: ['TP', 'hit'],
    meaning: 'A positive case that the model calls positive.',
    scikit_learn: 'confusion_matrix(y_true, y_pred)[1, 1]',
    lesson: 'four-outcomes',
  },
  {
    name: 'False positive',
    other_names: ['FP', 'false alarm', 'type I error'],
    meaning: 'A negative case that the model calls positive.',
    scikit_learn: 'confusion_matrix(y_true, y_pred)[0, 1]',
    lesson: 'four-outcomes',
  },
  {
    name: 'False negative',
    other_names: ['FN', 'miss', 'type II error'],
    meaning: 'A positive case that the model calls negative.',
    scikit_learn: 'confusion_matrix(y_true, y_pred)[1, 0]',
    lesson: 'four-outcomes',
  },
  {
    name: 'True negative',
    other_names: ['TN', 'correct rejection'],
    meaning: 'A negative case that the model calls negative.',
    scikit_learn: 'confusion_matrix(y_true, y_pred)[0, 0]',
    lesson: 'four-outcomes',
  },
  {
    name: 'Confusion matrix',
    other_names: ['error matrix', 'contingency table'],
    meaning:
      'The number of cases for each pair of an actual and a predicted class. Here, rows are actual classes.',
    scikit_learn: 'confusion_matrix(y_true, y_pred)',
    lesson: 'four-outcomes',
  },
  {
    name: 'Baseline',
    other_names: ['dummy classifier', 'no-information rate'],
    meaning: 'What always answering the commonest class would score. A model has to beat it.',
    scikit_learn: 'DummyClassifier(strategy="most_frequent")',
    lesson: 'accuracy',
  },
  {
    name: 'Score',
    other_names: ['decision value', 'predicted probability'],
    meaning: 'A number that the model gives each case: the higher, the more it looks positive.',
    scikit_learn: 'model.predict_proba(X)[:, 1]',
    lesson: 'threshold',
  },
  {
    name: 'Threshold',
    other_names: ['cut-off', 'operating point'],
    meaning:
      'The score at or above which a case is predicted positive. Lowering it trades misses for false alarms.',
    scikit_learn: 'y_pred = y_score >= threshold',
    lesson: 'threshold',
  },
  {
    name: 'Precision-recall curve',
    other_names: ['PR curve'],
    meaning: 'Precision against recall at every threshold. Guessing gives a level line at the prevalence.',
    scikit_learn: 'precision_recall_curve(y_true, y_score)',
    lesson: 'pr-curve',
  },
  {
    name: 'ROC curve',
    other_names: ['receiver operating characteristic'],
    meaning: 'Recall against the false positive rate at every threshold. Guessing gives the diagonal.',
    scikit_learn: 'roc_curve(y_true, y_score)',
    lesson: 'roc-auc',
  },
  {
    name: 'Calibration',
    other_names: ['reliability'],
    meaning:
      'Whether probabilities come true as often as they say: of the cases given 0.8, about 80% should be positive.',
    scikit_learn: 'calibration_curve(y_true, y_score, n_bins=10)',
    lesson: 'beyond-auc',
  },
  {
    name: 'One against the rest',
    other_names: ['one-vs-rest', 'one-vs-all', 'OvR'],
    meaning: 'Judging one of many classes as positive, with all the others as negative.',
    scikit_learn: 'multilabel_confusion_matrix(y_true, y_pred)',
    lesson: 'many-classes',
  },
  {
    name: 'Support',
    other_names: ['class size'],
    meaning: 'The number of cases that really belong to a class.',
    scikit_learn: 'precision_recall_fscore_support(y_true, y_pred)[3]',
    lesson: 'many-classes',
  },
  {
    name: 'Confidence interval',
    other_names: ['95% CI'],
    meaning: 'A range around a figure, made so that it holds the true value for about 95 test sets in 100.',
    lesson: 'luck',
  },
  {
    name: 'Bootstrap',
    other_names: ['resampling'],
    meaning:
      'Drawing many test sets from the one at hand, with replacement, to see how far luck moves a figure.',
    lesson: 'luck',
  },
  {
    name: 'Test set',
    other_names: ['hold-out set'],
    meaning: 'Cases that played no part in training or tuning the model, and so can judge it fairly.',
    scikit_learn: 'train_test_split(X, y, stratify=y)',
    lesson: 'luck',
  },
];

/** Blind to case, and to the difference between "cut-off" and "cutoff". */
const folded = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/[\s'’_]|-(?=.)/g, '');

/** The terms that mention the text: those so named first, and otherwise in alphabetical order. */
export function findTerms(text: string): Term[] {
  const sought = folded(text);
  const terms: Term[] = [...metricRegistry, ...ideas].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const namesOf = (term: Term) => [term.name, ...term.other_names].map(folded);
  const said = ({ meaning, definition, scikit_learn }: Term) => [meaning, definition, scikit_learn].join(' ');
  return [
    ...new Set([
      ...terms.filter((term) => namesOf(term).includes(sought)),
      ...terms.filter((term) => namesOf(term).some((name) => name.includes(sought))),
      ...terms.filter((term) => said(term).toLowerCase().includes(text.trim().toLowerCase())),
    ]),
  ];
}
