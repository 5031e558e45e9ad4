import type { Conditions, Goal, OperatingPoint } from '#core';
import { gainsChart, liftChart, precisionRecallAtPrevalenceChart } from '../../charts/decisions/by-rank.ts';
import { costChart, metricsByThresholdChart } from '../../charts/decisions/by-threshold.ts';
import { decisionCurveChart } from '../../charts/decisions/decision-curve.ts';
import { quantityText } from '../../charts/decisions/point-series.ts';
import type { Describe } from '../../charts/description.ts';
import { figureText } from '../../ui/figure-text.ts';
import { formatCount, formatDecimal, formatPercent, formatThreshold } from '../../ui/format.ts';
import { textTable } from '../../ui/tables/columns.ts';
import {
  effectSentence,
  goalText,
  newDataSentence,
  predictiveSentence,
} from '../../views/threshold/sentences.ts';
import {
  pointColumns,
  thresholdColumn,
  tunedColumns,
  tunedQuantities,
} from '../../views/threshold/tables.ts';
import type { ModelReport, Report } from '../report.ts';
import { figures, paragraph, present, type Section, section, table } from './blocks.ts';
import { modelChart } from './charts.ts';
import { figureNotes, shownModel, titleFor } from './words.ts';

const rules = [
  ['best_f1', 'Best F1'],
  ['youden', 'Best Youden’s J'],
  ['corner', 'Nearest the corner'],
] as const;

/** In percent. */
const listedRisks = [1, 2, 5, 10, 20, 30, 50, 70, 90];

const prevalenceNote = ({ options: { conditions } }: Report) =>
  conditions?.prevalence !== undefined &&
  `Whatever depends on the prevalence is for one of ${formatPercent(conditions.prevalence)}.`;

/** Of several models, only the thresholds with the best F1. */
function bestTable({ models }: Report) {
  const isOne = models.length === 1;
  const rows = models.flatMap(({ name, thresholds }) =>
    rules.slice(0, isOne ? undefined : 1).flatMap(([rule, ruleName]) => {
      const best = thresholds[rule];
      if (!best) return [];
      const { tp, fp, fn, tn } = best.outcomes;
      return [
        [
          isOne ? ruleName : name,
          formatThreshold(best.threshold),
          formatDecimal(best.value),
          ...[tp, fp, fn, tn].map(formatCount),
        ],
      ];
    }),
  );
  return table(
    isOne ? 'Best thresholds on this file' : 'Thresholds with the best F1 on this file',
    { header: [isOne ? 'Rule' : 'Model', 'Threshold', isOne ? 'Value' : 'F1', 'TP', 'FP', 'FN', 'TN'], rows },
    'A threshold that is tuned on a test set does better on it than it will on new data.',
  );
}

function tuningBlocks(report: Report, model: ModelReport, goal: Goal, conditions: Conditions) {
  const { point, unreachable, new_data } = model.tuning ?? {};
  if (!point)
    return unreachable ? paragraph(report.models.length > 1 && `${model.name}:`, unreachable) : undefined;
  const title = titleFor(report, model, `The threshold for ${goalText(goal, conditions)}`);
  const isUsed = model.basis === 'threshold' && model.score?.threshold === point.threshold;
  return table(
    title,
    textTable(tunedColumns(point, new_data?.expected), tunedQuantities),
    `It is ${formatThreshold(point.threshold)}, and the other figures ${isUsed ? 'use' : 'do not use'} it.`,
    prevalenceNote(report),
    new_data && newDataSentence(new_data),
  );
}

function effectTable({ models }: Report, { prevalence, miss_cost, false_alarm_cost }: Conditions) {
  const shares = [
    ['recall', 'Recall'],
    ['specificity', 'Specificity'],
    ['precision', 'Precision (PPV)'],
    ['npv', 'NPV'],
  ] as const;
  const effects = models.flatMap(({ name, effect }) => (effect ? [{ name, ...effect }] : []));
  const quantity = (name: string, id: keyof Pick<OperatingPoint, 'flagged' | 'cost'>) => [
    name,
    ...effects.map(({ point }) => quantityText(point, id)),
  ];
  return table(
    prevalence === undefined
      ? 'At this file’s prevalence'
      : `At a prevalence of ${formatPercent(prevalence)}`,
    {
      header: ['Figure', ...effects.map(({ name }) => (models.length > 1 ? name : 'Value (95% CI)'))],
      rows: [
        ...shares.map(([id, name]) => [
          name,
          ...effects.map((effect) => figureText(effect[id], formatPercent)),
        ]),
        quantity('Flagged', 'flagged'),
        quantity('Cost per case', 'cost'),
      ],
    },
    `A miss costs ${miss_cost} and a false alarm ${false_alarm_cost}.`,
    ...figureNotes(effects.flatMap((effect) => shares.map(([id, name]) => [name, effect[id]] as const))),
  );
}

function sweepBlocks(report: Report, model: ModelReport) {
  const { sweep } = model;
  if (!sweep) return [];
  const { decision_curve: curve, prevalence, recall_steps } = sweep;
  const charts = present<Describe>([
    ...[metricsByThresholdChart, costChart, gainsChart, liftChart].map(
      (chart): Describe =>
        (theme) =>
          chart(sweep, theme),
    ),
    report.options.conditions?.prevalence !== undefined &&
      ((theme) => precisionRecallAtPrevalenceChart(sweep, theme)),
    curve && ((theme) => decisionCurveChart(curve, prevalence, theme)),
  ]);
  const places = (curve?.risk ?? []).flatMap((risk, at) =>
    listedRisks.includes(Math.round(risk * 100)) ? [at] : [],
  );
  const netBenefits = places.map((at) => [
    formatPercent(curve?.risk[at] ?? 0, 0),
    ...[curve?.model, curve?.all].map((series) => formatDecimal(series?.[at] ?? 0)),
  ]);
  return [
    table(
      titleFor(report, model, 'Operating points'),
      textTable([thresholdColumn, ...pointColumns], recall_steps),
      'The counts are this file’s own. Recall against the share that is flagged gives the gains.',
      prevalenceNote(report),
    ),
    table(titleFor(report, model, 'Net benefit'), {
      header: ['Risk threshold', 'Model', 'Flag all'],
      rows: netBenefits,
    }),
    figures(...charts.map((chart) => modelChart(report, model, chart))),
  ];
}

export function thresholdSections(report: Report): Section[] {
  const {
    models,
    positive = '',
    options: { goal, conditions },
  } = report;
  if (!conditions) return section('Threshold', bestTable(report));
  const shown = shownModel(report, ({ sweep }) => sweep);
  const effect = models.length === 1 ? models[0]?.effect : undefined;
  return section(
    'Threshold',
    effect && paragraph(effectSentence(effect, conditions, positive), predictiveSentence(effect, positive)),
    ...(goal ? models.map((model) => tuningBlocks(report, model, goal, conditions)) : [bestTable(report)]),
    effectTable(report, conditions),
    ...(shown ? sweepBlocks(report, shown) : []),
  );
}
