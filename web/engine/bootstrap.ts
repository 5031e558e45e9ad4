import type { BootstrapOptions, BootstrapResult, View } from '#core';
import type { OnProgress } from './loaded.ts';
import type { Questions } from './questions.ts';

export interface Watching {
  /** An abort stops the work after the present slice, and rejects. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/**
 * Resamples the view's model in short slices, between which other questions are answered. Spread the result's
 * `metrics` over the summary's.
 */
export async function bootstrap(
  questions: Questions,
  view: Partial<View>,
  options: Partial<BootstrapOptions> = {},
  { signal, onProgress }: Watching = {},
): Promise<BootstrapResult> {
  if (view.cluster !== undefined) await questions.attach(view.cluster, true);
  signal?.throwIfAborted();
  const job = await questions.startBootstrap(view, options);
  try {
    for (let done = 0; done < 1; ) {
      done = await questions.advanceBootstrap(job);
      signal?.throwIfAborted();
      onProgress?.(done);
    }
    return await questions.bootstrapResult(job);
  } finally {
    await questions.endBootstrap(job);
  }
}
