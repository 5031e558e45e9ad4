import type {
  Binning,
  BootstrapOptions,
  BootstrapResult,
  Calibration,
  CellChoice,
  Comparison,
  Conditions,
  Curves,
  Goal,
  GroupChoice,
  Groups,
  ModelSummary,
  Role,
  ScoreHistogram,
  Settings,
  Summary,
  ThresholdChoice,
  ThresholdEffect,
  ThresholdSweep,
  View,
} from '#core';
import type { LoadedFile } from '../engine/loaded.ts';
import type { PlainTable } from '../ui/tables/columns.ts';
import type { NewDataEstimate } from '../views/threshold/out-of-bag.ts';

/** Goes up only if a field is removed or changes its meaning. See docs/report.md. */
export const reportFormat = 1;

/** What to work out, beyond what every report holds. */
export interface ReportChoices {
  view?: Partial<View>;
  /** For every model that has a score to cut, unless `view` gives it another. */
  threshold?: number;
  /** Tunes a threshold for each model, which is then used by those that were given none. */
  goal?: Goal;
  /** Reports the tuned thresholds without using them. */
  keep_thresholds?: boolean;
  /** These or a goal add each model's operating points, gains, lift and decision curve. */
  conditions?: Partial<Conditions>;
  binning?: Binning;
  group?: GroupChoice;
  /** The id of the figure to plot by group. */
  group_metric?: string;
  /** Adds the intervals that need resampling. A cluster column in `view` does so too. */
  bootstrap?: Partial<Pick<BootstrapOptions, 'resamples' | 'seed'>>;
  /** Adds the first rows behind a part of each model's matrix. Without it, a report holds no rows. */
  cell?: CellChoice;
}

export interface ReportInput extends Pick<LoadedFile, 'name' | 'size' | 'format' | 'sheet'> {
  /** Those that were used. */
  columns: { name: string; role: Role }[];
}

export interface Tuning extends ThresholdChoice {
  new_data?: NewDataEstimate;
}

export interface ModelReport extends ModelSummary {
  curves?: Curves;
  histogram?: ScoreHistogram;
  calibration?: Calibration;
  tuning?: Tuning;
  effect?: ThresholdEffect;
  sweep?: ThresholdSweep;
  /** Its intervals are in `metrics`. */
  bootstrap?: Omit<BootstrapResult, 'metrics'>;
  groups?: Groups;
  cell?: PlainTable & { total: number };
}

/** The JSON document. It is the core's answers as they are, so that the page's views can show it again. */
export interface Report extends Omit<Summary, 'models'> {
  format: typeof reportFormat;
  /** The release that computed it. */
  version: string;
  inputs: ReportInput[];
  settings: Settings;
  /** The choices, with the view and the conditions that they came to. */
  options: ReportChoices & { view: View; conditions?: Conditions };
  models: ModelReport[];
  comparisons: Comparison[];
}
