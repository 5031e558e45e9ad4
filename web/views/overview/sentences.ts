import type { ModelSummary, Outcomes, Summary } from '#core';
import { formatCount, formatCounted, formatPercent, formatThreshold, quoted } from '../../ui/format.ts';

/** The names of the two sides of a two-class question. */
export interface Sides {
  positive: string;
  negative: string;
}

/** Nothing unless the summary is of a two-class question. */
export function sidesOf({ task, classes, positive, positive_index = 0 }: Summary): Sides | undefined {
  if (positive === undefined) return undefined;
  return { positive, negative: task === 'binary' ? (classes[1 - positive_index] ?? '') : `not ${positive}` };
}

/** "43 malignant cases", but "43 cases of class “1”" where the name would not read as a word. */
function casesOf(count: number, name: string): string {
  const isWord = /^\p{L}[\p{L}-]{2,24}$/u.test(name) && !/^(yes|true|false)$/i.test(name);
  return isWord
    ? formatCounted(count, `${name} case`)
    : `${formatCounted(count, 'case')} of class ${quoted(name)}`;
}

export function outcomesSentence({ tp, fp, fn, tn }: Outcomes, positive: string): string {
  const finds = `Finds ${formatCount(tp)} of ${casesOf(tp + fn, positive)}`;
  const alarms = `${fp === 0 ? 'no false alarm' : formatCounted(fp, 'false alarm')} in ${formatCount(fp + tn)}`;
  if (tp + fn === 0) return `Has no case of class ${quoted(positive)} to find, and raises ${alarms}.`;
  if (fp + tn === 0) return `${finds}; there are no others.`;
  return `${finds} and raises ${alarms}.`;
}

/** The result in plain words. */
export function verdictOf({ task, classes, positive, models }: Summary, modelIndex: number): string {
  const model = models[modelIndex];
  if (!model) return '';
  if (model.outcomes && positive !== undefined) return outcomesSentence(model.outcomes, positive);
  const share = `${formatPercent(model.metrics.accuracy?.value ?? Number.NaN)} of ${formatCounted(model.total, 'case')}`;
  if (task === 'multilabel') return `Gets all ${formatCounted(classes.length, 'label')} right in ${share}.`;
  const [worst] = model.most_confused;
  const mistake =
    worst &&
    ` Its commonest mistake is to take ${quoted(classes[worst.actual])} for ${quoted(classes[worst.predicted])}.`;
  return `Picks the right one of ${formatCount(classes.length)} classes in ${share}.${mistake ?? ''}`;
}

/** What the result has to beat. */
export function baselineOf(summary: Summary, { baseline }: ModelSummary): string {
  const accuracy = baseline.metrics.accuracy?.value;
  if (accuracy === undefined || accuracy === null) return '';
  const answer = baseline.answer ?? sidesOf(summary)?.negative;
  const habit =
    answer === undefined ? 'giving each label its commonest answer' : `answering ${quoted(answer)}`;
  return `Always ${habit} would be ${formatPercent(accuracy)} accurate.`;
}

/** Where the predictions in the matrix come from. */
export function basisOf({ basis, score }: ModelSummary): string {
  if (basis === 'labels') return 'From the file’s predicted labels';
  if (basis === 'highest_score' || !score) return 'From the highest score in each row';
  return `At the threshold ${formatThreshold(score.threshold)}`;
}

const startReasons = {
  even_odds: '',
  best_youden: ' These scores are not probabilities, so it starts at the best Youden’s J.',
  lowest_score: ' With one class only, it starts at the lowest score.',
};

/** What the threshold does, and why it stands where it does. */
export function thresholdRuleOf({ basis, score }: ModelSummary): string {
  if (!score) return '';
  if (basis === 'labels')
    return 'Not in use: the figures are those of the file’s predicted labels until you set it.';
  if (basis === 'highest_score') return 'Not in use: the highest score in each row decides until you set it.';
  const predicts = score.score_class === undefined ? 'the label' : quoted(score.score_class);
  return `A score at or above it predicts ${predicts}.${score.chosen ? '' : startReasons[score.start.reason]}`;
}
