import type { AverageRow, ModelSummary, Summary } from '#core';
import { plainText } from './plain-text.ts';

/** As Python's "%.2f", which takes an exact tie such as 0.125 to the even digit where toFixed rounds up. */
function twoDigits(value: number): string {
  const isTie = Number.isInteger(value * 8) && !Number.isInteger(value * 4);
  return (isTie ? (2 * Math.round(value * 50)) / 100 : value).toFixed(2);
}

/** scikit-learn prints an undefined figure as 0. */
const figuresOf = ({ precision, recall, f1 }: AverageRow) =>
  [precision, recall, f1].map(({ value }) => twoDigits(value ?? 0));

/** What `classification_report` prints for one model, to the character. */
function classificationReport(
  { task, classes, weighting }: Omit<Summary, 'models'>,
  { report }: ModelSummary,
): string {
  const isMultilabel = task === 'multilabel';
  const rows = report.classes
    .map((row, index) => ({ ...row, name: plainText(classes[index] ?? '') }))
    .filter(({ outcomes: { tp, fp, fn } }) => isMultilabel || tp + fp + fn > 0);
  const lengthOf = (name: string) => [...name].length;
  const width = rows.reduce((widest, { name }) => Math.max(widest, lengthOf(name)), 'weighted avg'.length);
  const line = (name: string, cells: string[]) =>
    `${' '.repeat(width - lengthOf(name))}${name} ${cells.map((cell) => ` ${cell.padStart(9)}`).join('')}\n`;
  const support = ({ support }: AverageRow) =>
    weighting === 'weights' && Number.isInteger(support) ? support.toFixed(1) : String(support);
  const whole = (name: string, row: AverageRow) => line(name, [...figuresOf(row), support(row)]);

  const { micro, macro, weighted } = report;
  return [
    line('', ['precision', 'recall', 'f1-score', 'support']),
    '\n',
    ...rows.map((row) => whole(row.name, row)),
    '\n',
    isMultilabel
      ? whole('micro avg', micro)
      : line('accuracy', ['', '', twoDigits(micro.f1.value ?? 0), support(micro)]),
    whole('macro avg', macro),
    whole('weighted avg', weighted),
  ].join('');
}

/** Of every model; with several, each under its name. */
export function toScikitLearn(summary: Summary): string {
  const heading = ({ name }: ModelSummary) => (summary.models.length > 1 ? `${plainText(name)}\n\n` : '');
  return summary.models.map((model) => heading(model) + classificationReport(summary, model)).join('\n');
}
