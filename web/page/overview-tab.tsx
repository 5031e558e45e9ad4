import { useIntervals } from '../views/intervals/use-intervals.tsx';
import { Overview } from '../views/overview/overview.tsx';
import { changeView, openRows, type Result, setModel, setPositive, setThreshold } from './state.ts';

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
