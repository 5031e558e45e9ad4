import type { ModelSummary, Summary, View } from '#core';

/** Cells times resamples that take a few seconds in the background. */
const mostUnasked = 2e8;

/** Whether resampling a model's labels, and its scores, is quick enough to start without being asked. */
export function cheapParts(summary: Summary, model: ModelSummary, view: View, resamples: number) {
  const classes = model.outcomes ? 1 : summary.classes.length;
  const drawsRows = summary.weighting === 'weights' || view.cluster !== undefined;
  const labelCells =
    summary.task === 'multilabel' && classes > 1
      ? model.rows * classes
      : Math.min(model.rows, drawsRows ? Infinity : 4 * classes ** 2);
  const labels = labelCells * resamples <= mostUnasked;
  const fewRows = model.rows * (model.has_scores ? classes : 1) * resamples <= mostUnasked;
  return { labels, scores: fewRows || !model.has_scores, all: labels && fewRows };
}
