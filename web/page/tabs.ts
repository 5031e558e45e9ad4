import type { ComponentType } from 'preact';
import { CalibrationTab } from '../views/calibration/calibration-tab.tsx';
import { CompareTab } from '../views/compare/compare-tab.tsx';
import { GroupsTab } from '../views/groups/groups-tab.tsx';
import { OverviewTab } from '../views/overview/overview-tab.tsx';
import { RowsTab } from '../views/rows/rows-tab.tsx';
import { ThresholdTab } from '../views/threshold/threshold-tab.tsx';
import type { Result } from './state.ts';

/** A tab is made anew for each load. `lesson` explains its figures; the overview's have links of their own. */
export const tabs: { name: string; View: ComponentType<Result>; lesson?: string }[] = [
  { name: 'Overview', View: OverviewTab },
  { name: 'Threshold', View: ThresholdTab, lesson: 'threshold' },
  { name: 'Compare', View: CompareTab, lesson: 'choosing-a-model' },
  { name: 'Calibration', View: CalibrationTab, lesson: 'beyond-auc' },
  { name: 'Groups', View: GroupsTab, lesson: 'luck' },
  { name: 'Rows', View: RowsTab, lesson: 'four-outcomes' },
];
