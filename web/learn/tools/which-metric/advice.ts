/** The answers to each question. Their keys are in links. */
export const questions = {
  use: {
    ask: 'How is the model’s output used?',
    answers: {
      decision: 'As a yes or no',
      class: 'To pick one of many classes',
      ranking: 'To rank cases, the likeliest first',
      probability: 'As a probability that people rely on',
    },
  },
  rarity: {
    ask: 'How common are the cases that you look for?',
    answers: { common: 'About as common as the others', rare: 'Rare: one in five, or fewer' },
  },
  cost: {
    ask: 'Which mistake costs more?',
    answers: {
      miss: 'A miss, such as a tumour overlooked',
      alarm: 'A false alarm, such as good mail binned',
      same: 'They cost about the same',
      known: 'I can put a price on each',
    },
  },
};

type Topic = keyof typeof questions;

/** An empty answer is one not yet given. */
export type Needs = { [Name in Topic]: keyof (typeof questions)[Name]['answers'] | '' };

export interface Advice {
  title: string;
  reason: string;
  /** What the figure can't show. */
  caution: string;
  /** Ids of the metrics to report, the main one first. */
  metrics: string[];
  lessons: string[];
}

/** Only a yes or no makes mistakes of two kinds. */
export const topicsFor = ({ use }: Needs): Topic[] =>
  use === 'decision' || use === '' ? ['use', 'rarity', 'cost'] : ['use', 'rarity'];

function forDecisions(cost: Needs['cost'], isRare: boolean): Advice {
  if (cost === 'miss') {
    const guard = isRare ? 'precision' : 'specificity';
    return {
      title: `Recall, with ${guard} beside it`,
      reason:
        'Recall is the share of positive cases that are found, so every miss lowers it. Fix the recall that you need, and compare models there.',
      caution: `Calling everything positive has a recall of 100%. ${isRare ? 'With rare positives, precision shows how many of the alarms are false.' : 'Specificity shows what that does to the negative cases.'}`,
      metrics: ['recall', guard, 'f_beta'],
      lessons: ['precision-recall', 'threshold'],
    };
  }
  if (cost === 'alarm') {
    return {
      title: 'Precision, with recall beside it',
      reason:
        'Precision is the share of alarms that are real, so every false alarm lowers it. Fix the precision that you need, and compare the recall there.',
      caution: `One safe alarm has a precision of 100%, and finds almost nothing. ${isRare ? 'Test with positives as rare as they are in use: a balanced test set flatters precision.' : 'Precision will fall if positives become rarer.'}`,
      metrics: ['precision', 'recall', 'specificity'],
      lessons: ['precision-recall', isRare ? 'roc-or-pr' : 'threshold'],
    };
  }
  if (cost === 'known') {
    return {
      title: 'Expected cost',
      reason:
        'With prices you need no stand-in: add up what the misses and the false alarms cost, and take the model and threshold that cost least. The evaluator’s Threshold tab does this.',
      caution: `The cost depends on the prevalence${isRare ? ', so give the real one if the test set was enriched with positives' : ''}. A threshold tuned on the test set looks better there than on new cases.`,
      metrics: ['recall', 'specificity', 'prevalence'],
      lessons: ['beyond-auc', 'threshold', 'luck'],
    };
  }
  if (isRare) {
    return {
      title: 'F1',
      reason:
        'With rare positives, always saying no is already very accurate. F1 counts a miss and a false alarm alike, and gives no credit for the many easy negatives.',
      caution:
        'F1 changes if the other class is made positive, and with the prevalence. MCC uses all four outcomes.',
      metrics: ['f1', 'mcc', 'balanced_accuracy'],
      lessons: ['accuracy', 'f1'],
    };
  }
  return {
    title: 'Accuracy',
    reason:
      'With classes of like size and mistakes of like cost, the share of right answers is just what you care about, and everyone understands it.',
    caution:
      'Set it against always answering the commoner class, and see that the mistakes are not all of one kind.',
    metrics: ['accuracy', 'recall', 'specificity'],
    lessons: ['accuracy', 'four-outcomes'],
  };
}

function forClasses(isRare: boolean): Advice {
  if (isRare) {
    return {
      title: 'Macro F1',
      reason:
        'It gives each class an equal say, so a model that neglects the rare ones can’t hide behind the common ones.',
      caution: 'A class with a handful of cases makes it jumpy. Read its interval, and the per-class report.',
      metrics: ['macro_f1', 'balanced_accuracy', 'mcc'],
      lessons: ['many-classes', 'luck'],
    };
  }
  return {
    title: 'Accuracy, with the confusion matrix',
    reason:
      'With classes of like size, none can drown out another, and the share of right answers is a fair summary.',
    caution: 'It counts every mix-up alike. The matrix shows which classes are taken for which.',
    metrics: ['accuracy', 'macro_f1'],
    lessons: ['many-classes'],
  };
}

function forRankings(isRare: boolean): Advice {
  if (isRare) {
    return {
      title: 'Average precision',
      reason:
        'It rewards a top of the list that is full of positives. ROC AUC can look fine while rare positives are buried in false alarms.',
      caution:
        'Guessing scores the prevalence, not 0.5, so compare it only between test sets of the same prevalence.',
      metrics: ['average_precision', 'prevalence', 'roc_auc'],
      lessons: ['pr-curve', 'roc-or-pr'],
    };
  }
  return {
    title: 'ROC AUC',
    reason: 'It judges the order alone, at every threshold at once, and does not change with the prevalence.',
    caution:
      'Two models of equal AUC can differ at the top of the list. If only the top is read, look at the precision there.',
    metrics: ['roc_auc', 'average_precision'],
    lessons: ['roc-auc', 'beyond-auc'],
  };
}

function forProbabilities(isRare: boolean): Advice {
  return {
    title: `${isRare ? 'Log loss' : 'Brier score'}, with a calibration curve`,
    reason: `It is lowest when the probabilities are honest, which no measure of ranking checks. ${isRare ? 'Unlike the Brier score, it tells a risk of 1 in 100 sharply from one of 1 in 10,000.' : 'Unlike log loss, it is not swamped by one confident mistake.'}`,
    caution:
      'Its value means little alone. Set it against giving every case the prevalence as its probability.',
    metrics: isRare ? ['log_loss', 'brier', 'average_precision'] : ['brier', 'log_loss', 'roc_auc'],
    lessons: ['beyond-auc'],
  };
}

/** Nothing until every question that matters is answered. */
export function adviceFor(needs: Needs): Advice | undefined {
  if (topicsFor(needs).some((topic) => needs[topic] === '')) return undefined;
  const isRare = needs.rarity === 'rare';
  if (needs.use === 'class') return forClasses(isRare);
  if (needs.use === 'ranking') return forRankings(isRare);
  if (needs.use === 'probability') return forProbabilities(isRare);
  return forDecisions(needs.cost, isRare);
}
