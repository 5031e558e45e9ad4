import { changeView, openRows, type Result, setModel, setPositive, setThreshold } from '../../page/state.ts';
import { useIntervals } from '../intervals/use-intervals.tsx';
import { Overview } from './overview.tsx';

export function OverviewTab(result: Result) {
  const { view, summary, curves, histogram } = result;
  return (
    <Overview
      {...{ view, summary, curves, histogram }}
      onThreshold={setThreshold}
      onPositive={setPositive}
      onModel={setModel}
      onParameters={changeView}
      onCell={openRows}
      intervals={useIntervals(result)}
    />
  );
}
