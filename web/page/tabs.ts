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

export const tabs: { name: string; View: ComponentType<TabProps> }[] = [
  { name: 'Overview', View: OverviewTab },
  { name: 'Threshold', View: ThresholdTab },
  { name: 'Compare', View: CompareTab },
  { name: 'Calibration', View: CalibrationTab },
  { name: 'Groups', View: GroupsTab },
  { name: 'Rows', View: RowsTab },
];
