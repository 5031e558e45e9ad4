import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ModelSummary, Summary } from '#core';
import type { Bands } from '../../charts/overview/curve-chart.ts';
import { formatCount } from '../../ui/format.ts';
import { type Figures, metricInfo } from '../../ui/metrics.ts';
import { Needs } from '../../ui/notice.tsx';
import type { OverviewAnswers } from './answers.ts';
import { ClassTable } from './class-table.tsx';
import { Headline, type Parameters } from './figures/headline.tsx';
import { ConfusionMatrix } from './matrix/confusion-matrix.tsx';
import { LabelMatrices } from './matrix/label-matrices.tsx';
import { type MatrixCell, matrixOf } from './matrix/matrix.ts';
import { MostConfused } from './matrix/most-confused.tsx';
import { ModelTable } from './model-table.tsx';
import { ScoreCharts } from './score-charts.tsx';
import { baselineOf, basisOf, sidesOf, verdictOf } from './sentences.ts';
import { ThresholdControl } from './threshold-control.tsx';
import './overview.css';

/** Whatever has no handler is shown without its control, as in a saved report. */
export interface OverviewProps extends OverviewAnswers {
  onThreshold?: (threshold: number | undefined) => void;
  onPositive?: (positive: number | undefined) => void;
  onModel?: (model: number) => void;
  onParameters?: (parameters: Parameters) => void;
  onCell?: (cell: MatrixCell) => void;
  /** From a bootstrap: figures to show in place of the model's, bands for the curves, and its controls. */
  intervals?: { metrics?: Figures; bands?: Bands; control?: ComponentChildren };
}

interface MatrixViewProps extends Pick<OverviewProps, 'onCell' | 'onPositive'> {
  summary: Summary;
  model: ModelSummary;
  lit?: readonly string[];
}

function MatrixView({ summary, model, lit, onCell, onPositive }: MatrixViewProps) {
  const { task, classes } = summary;
  const matrix = matrixOf(summary, model);
  const hint = basisOf(model) + (summary.weighting === 'weights' ? ', weighted' : '');
  if (matrix) return <ConfusionMatrix {...{ matrix, hint, lit, onCell }} />;
  if (task === 'multilabel')
    return <LabelMatrices labels={classes} rows={model.report.classes} hint={hint} onOpen={onPositive} />;
  return (
    <Needs title="Too many classes for a matrix">
      With {formatCount(classes.length)} classes it would be almost empty. See the most confused pairs and the
      per-class report instead.
    </Needs>
  );
}

export function Overview(props: OverviewProps) {
  const { view, summary, curves, onThreshold, onPositive, onModel, onParameters, onCell, intervals } = props;
  const [opened, setOpened] = useState<string | undefined>(undefined);
  const model = summary.models[view.model];
  if (!model) return null;
  const { task, classes, models, beta } = summary;
  const { outcomes } = model;
  const sides = sidesOf(summary);
  const isOneOfMany = task !== 'binary' && sides;
  const lit = opened && opened in model.metrics ? metricInfo(opened)?.cells : undefined;
  const openClass = (index: number) => {
    onPositive?.(index);
    scrollTo(0, 0);
  };

  return (
    <div class="stack overview">
      <header class="overview-verdict">
        <p class="lead" aria-live="polite" aria-atomic="true">
          {models.length > 1 && <span class="overview-model">{model.name}: </span>}
          {verdictOf(summary, view.model)}
        </p>
        <p class="muted">
          {baselineOf(summary, model)}{' '}
          {isOneOfMany && onPositive && (
            <button type="button" class="link" onClick={() => onPositive(undefined)}>
              Back to all {task === 'multilabel' ? 'labels' : 'classes'}
            </button>
          )}
        </p>
      </header>
      <Headline
        metrics={{ ...model.metrics, ...intervals?.metrics }}
        {...{ task, outcomes, sides, beta, opened, onParameters }}
        topK={summary.top_k}
        onOpen={setOpened}
      >
        {intervals?.control}
      </Headline>
      {onThreshold && <ThresholdControl model={model} withPresets onChange={onThreshold} />}
      <div class={sides ? 'two-class-views' : 'many-class-views'} style={{ '--classes': classes.length }}>
        <MatrixView {...{ summary, model, lit, onCell, onPositive }} />
        <ScoreCharts {...props} model={model} bands={intervals?.bands} />
        {sides && !curves.main && (
          <Needs title="No ROC or precision-recall curve">
            They need a column of scores, such as the probability of the positive class. This model has
            predicted labels only.
          </Needs>
        )}
        {models.length > 1 && <ModelTable summary={summary} shown={view.model} onModel={onModel} />}
        {!sides && task === 'multiclass' && (
          <MostConfused classes={classes} cells={model.most_confused} onCell={onCell} />
        )}
        <ClassTable
          classes={classes}
          report={model.report}
          multilabel={task === 'multilabel'}
          positive={summary.positive_index}
          onOpen={task !== 'binary' && onPositive ? openClass : undefined}
        />
      </div>
      {!sides && !model.has_scores && (
        <p class="muted small">
          ROC and precision-recall curves need a column of scores for each{' '}
          {task === 'multilabel' ? 'label' : 'class'}.
        </p>
      )}
    </div>
  );
}
