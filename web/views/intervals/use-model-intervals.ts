import type { BootstrapOptions, BootstrapResult } from '#core';
import { bootstrap, type Watching } from '../../engine/bootstrap.ts';
import type { Result } from '../../page/state.ts';
import { resampling } from './choices.ts';
import { cheapParts } from './cost.ts';
import { resamplingOf } from './sentences.ts';
import { useResampled } from './use-resampled.ts';

/**
 * Bootstraps some models in the background. `metrics` has, for each of them, the figures that are ready. Scores
 * are resampled apart from labels, so a new threshold leaves their intervals standing.
 */
export function useModelIntervals(
  { questions, view, summary }: Result,
  models: readonly number[],
  bands: boolean,
) {
  const options = { ...resampling.value, bands };
  const run =
    (part: Partial<BootstrapOptions>) =>
    async ({ signal, onProgress }: Watching) => {
      const results: BootstrapResult[] = [];
      for (const model of models) {
        const watching = {
          signal,
          onProgress: (share: number) => onProgress?.((results.length + share) / models.length),
        };
        results.push(await bootstrap(questions, { ...view, model }, { ...options, ...part }, watching));
      }
      return results;
    };
  const costs = models
    .flatMap((index) => summary.models[index] ?? [])
    .map((model) => cheapParts(summary, model, view, options.resamples * models.length));
  const shared = [options, models, summary.positive_index, view.cluster];
  const thresholds = models.map((model) => view.thresholds[model]);
  const labels = useResampled(
    questions,
    ['labels', ...shared, thresholds, view.beta],
    costs.every((cheap) => cheap.labels),
    run({ scores: false }),
  );
  const scores = useResampled(
    questions,
    ['scores', ...shared, view.top_k],
    costs.every((cheap) => cheap.scores),
    run({ labels: false }),
  );

  const first = scores.answer?.[0];
  const remark = first?.bands ? 'The curves’ bands are 95% intervals.' : first?.no_bands;
  return {
    jobs: [labels, scores],
    metrics: models.map((_, place) => ({
      ...labels.answer?.[place]?.metrics,
      ...scores.answer?.[place]?.metrics,
    })),
    bands: first?.bands,
    done: first ? `Bootstrap: ${resamplingOf(first)}. ${remark ?? ''}` : '',
  };
}
