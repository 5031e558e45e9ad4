import type { DialectChoice, Settings } from '#core';
import { type Arguments, type Option, UsageError } from './arguments.ts';

export const roleOptions = {
  truth: { takes: 'COL', repeats: true, help: 'the true labels; repeat it for multi-label data' },
  predicted: { takes: 'COL', repeats: true, help: 'predicted labels; repeat it for several models' },
  score: { takes: 'COL', repeats: true, help: 'scores; repeat it for several models or classes' },
  positive: { takes: 'LABEL', help: 'the positive class' },
  'score-class': { takes: 'LABEL', help: 'the class that a high score predicts' },
  'score-kind': { takes: 'KIND', help: 'probability, logit, raw, or confidence (of the predicted class)' },
  'class-order': { takes: 'LABEL', repeats: true, help: 'the class of each per-class score, in turn' },
  relabel: { takes: 'FROM=TO', repeats: true, help: 'read a predicted label as a true class, as in -1=1' },
  weight: { takes: 'COL', help: 'row weights; "" for none' },
  count: { takes: 'COL', help: 'how many cases a row stands for; "" for none' },
  'model-column': { takes: 'COL', help: 'names the model of each row; "" for none' },
  'truth-file': { takes: 'FILE', help: 'the file that holds the truth' },
  id: { takes: 'COL', repeats: true, help: 'joins files and pairs models; "" for row order' },
} satisfies Record<string, Option>;

export const readingOptions = {
  missing: { takes: 'LABEL', repeats: true, help: 'a label that means no value; "" for none' },
  'exact-labels': { help: 'keep spellings such as Cat and cat apart' },
  'label-separator': { takes: 'TEXT', help: 'between several labels in a cell; "" for none' },
  delimiter: { takes: 'CHAR', help: 'between cells; also the words tab and space' },
  decimal: { takes: 'CHAR', help: 'the decimal mark, . or ,' },
  quote: { takes: 'CHAR', help: 'the quote; "" for none' },
  escape: { takes: 'CHAR', help: 'a backslash if one stands before quotes in a cell; "" if not' },
  header: { takes: 'yes|no', help: 'whether the first row names the columns' },
  skip: { takes: 'N', help: 'lines above the header' },
  encoding: { takes: 'NAME', help: 'such as utf-8 or windows-1252' },
  'code-page': { takes: 'NAME', help: 'the same, for only the files that are not Unicode' },
  sheet: { takes: 'NAME', help: 'the sheet of a workbook, or its number' },
} satisfies Record<string, Option>;

type Name = keyof typeof roleOptions | keyof typeof readingOptions;

const delimiterWords = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
]);

function dialectOf(args: Arguments<Name>): DialectChoice | undefined {
  const typed = args.text('delimiter');
  const delimiter = typed && (delimiterWords.get(typed) ?? typed);
  if (delimiter !== undefined && delimiter.length !== 1)
    throw new UsageError('--delimiter must be one character.');
  const header = args.oneOf('header', ['yes', 'no']);
  const dialect = {
    delimiter,
    decimal: args.oneOf('decimal', ['.', ',']),
    quote: args.text('quote'),
    escape: args.text('escape'),
    header: header && header === 'yes',
    skip: args.integer('skip', 0, 1e6),
  } satisfies Record<keyof DialectChoice, unknown>;
  return Object.values(dialect).some((value) => value !== undefined) ? dialect : undefined;
}

export function settingsOf(args: Arguments<Name>): Settings {
  const list = (name: Name) => args.all(name)?.filter((value) => value !== '');
  return {
    truth: list('truth'),
    predicted: list('predicted'),
    score: list('score'),
    id: list('id'),
    weight: args.text('weight'),
    count: args.text('count'),
    model_column: args.text('model-column'),
    truth_file: args.text('truth-file'),
    positive: args.text('positive'),
    score_class: args.text('score-class'),
    score_kind: args.oneOf('score-kind', ['probability', 'logit', 'raw', 'confidence']),
    class_order: list('class-order'),
    relabel: list('relabel'),
    missing: list('missing'),
    exact_labels: args.has('exact-labels') || undefined,
    label_separator: args.text('label-separator'),
    encoding: args.text('encoding'),
    code_page: args.text('code-page'),
    sheet: args.text('sheet'),
    dialect: dialectOf(args),
  } satisfies Record<keyof Settings, unknown>;
}
