import type { ChartConfiguration, Point } from 'chart.js';
import type { PlainTable } from '../ui/tables/columns.ts';
import type { Theme } from '../ui/theme.ts';
import type { Mark } from './marks.ts';

export type ChartKind = 'line' | 'bar';
export type ChartConfig = ChartConfiguration<ChartKind, Point[]>;

/** All there is to a chart, with nothing of the page in it: the screen and every export draw from this. */
export interface ChartDescription {
  title: string;
  /** The figure that sums the chart up, such as its area. It stands under the title. */
  headline?: string;
  /** What the chart shows, for those who can't see it. */
  alt: string;
  config: ChartConfig;
  /** Drawn over the data. */
  marks?: readonly Mark[];
  /** Width over height. The default is 1.6. */
  aspect?: number;
  /** The plotted values, with every digit. */
  table: () => PlainTable;
}

export type Describe = (theme: Theme) => ChartDescription;

export const defaultAspect = 1.6;

export type Marks = (theme: Theme) => readonly Mark[];

/** The same chart, with more marks. */
export function withMarks(describe: Describe, marks: Marks | undefined): Describe {
  return (theme) => {
    const chart = describe(theme);
    return marks ? { ...chart, marks: [...(chart.marks ?? []), ...marks(theme)] } : chart;
  };
}
