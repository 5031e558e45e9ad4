import type { Figure, MetricInfo } from '#core';
import { core } from '../engine/local.ts';
import { type Formatter, formatDecimal, formatPercent } from './format.ts';

/** By metric id. */
export type Figures = Record<string, Figure>;

/** Every metric, in the order in which reports list them. */
export const metricRegistry: readonly MetricInfo[] = core.metricRegistry();

export const metricInfo = (id: string): MetricInfo | undefined =>
  metricRegistry.find((info) => info.id === id);

export const metricName = (id: string): string => metricInfo(id)?.name ?? id;

export const metricFormat = (id: string): Formatter =>
  metricInfo(id)?.percentage ? formatPercent : formatDecimal;

/** The ids of those metrics that pass `test`, in the order in which reports list them. */
export const metricIds = (test: (id: string) => boolean): string[] =>
  metricRegistry.map(({ id }) => id).filter(test);

/** Has each metric that any of the models has. */
export const anyMetrics = (models: readonly { metrics: Figures }[]): Figures =>
  Object.assign({}, ...models.map(({ metrics }) => metrics));
