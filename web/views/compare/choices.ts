import { signal } from '@preact/signals';

/** Two models, by index. */
export type Pair = readonly [number, number];

/** The two models that the user set against each other, and in which load. */
export const pickedPair = signal<{ load: number; pair: Pair } | undefined>(undefined);
