import type { Curves, ModelSummary, Role, ScoreHistogram, Settings, Summary, View } from '#core';
import type { LoadedFile } from '../engine/loaded.ts';

/** Goes up only if a field is removed or changes its meaning. See docs/report.md. */
export const reportFormat = 1;

/** What to work out, beyond what every report holds. */
export interface ReportChoices {
  view?: Partial<View>;
  /** For every model that has a score to cut, unless `view` gives it another. */
  threshold?: number;
}

export interface ReportInput extends Pick<LoadedFile, 'name' | 'size' | 'format' | 'sheet'> {
  /** Those that were used. */
  columns: { name: string; role: Role }[];
}

export interface ModelReport extends ModelSummary {
  curves?: Curves;
  histogram?: ScoreHistogram;
}

/** The JSON document. It is the core's answers as they are, so that the page's views can show it again. */
export interface Report extends Omit<Summary, 'models'> {
  format: typeof reportFormat;
  /** The release that computed it. */
  version: string;
  inputs: ReportInput[];
  settings: Settings;
  options: ReportChoices & { view: View };
  models: ModelReport[];
}
