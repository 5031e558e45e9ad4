import { signal } from '@preact/signals';

/** For every bootstrap on the page. */
export const resampling = signal({ resamples: 2000, seed: 1 });
