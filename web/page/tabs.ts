import type { ComponentType } from 'preact';
import { CalibrationTab } from '../views/calibration/calibration-tab.tsx';
import { CompareTab } from '../views/compare/compare-tab.tsx';
import { GroupsTab } from '../views/groups/groups-tab.tsx';
import { RowsTab } from '../views/rows/rows-tab.tsx';
import { ThresholdTab } from '../views/threshold/threshold-tab.tsx';
import { OverviewTab } from './overview-tab.tsx';
import type { Result } from './state.ts';

/** `summary` is the answer for `view`. A tab is made anew for each load. */
export type TabProps = Result;

/** `lesson` explains a tab's figures. Those of the overview each have a link of their own. */
export const tabs: { name: string; View: ComponentType<TabProps>; lesson?: string }[] = [
  { name: 'Overview', View: OverviewTab },
  { name: 'Threshold', View: ThresholdTab, lesson: 'threshold' },
  { name: 'Compare', View: CompareTab, lesson: 'choosing-a-model' },
  { name: 'Calibration', View: CalibrationTab, lesson: 'beyond-auc' },
  { name: 'Groups', View: GroupsTab, lesson: 'luck' },
  { name: 'Rows', View: RowsTab, lesson: 'four-outcomes' },
];
