import type { ComponentType } from 'preact';
import { CompareTab } from '../views/compare/compare-tab.tsx';
import { GroupsTab } from '../views/groups/groups-tab.tsx';
import { OverviewTab } from './overview-tab.tsx';
import type { Result } from './state.ts';

/** `summary` is the answer for `view`. A tab is made anew for each load. */
export type TabProps = Result;

export const tabs: { name: string; View: ComponentType<TabProps> }[] = [
  // In order: Overview, Threshold, Compare, Calibration, Groups, Rows.
  { name: 'Overview', View: OverviewTab },
  { name: 'Compare', View: CompareTab },
  { name: 'Groups', View: GroupsTab },
];
