import { Overview } from '../views/overview/overview.tsx';
import { changeView, openRows, type Result, setModel, setPositive, setThreshold } from './state.ts';

export function OverviewTab({ view, summary, curves, histogram }: Result) {
  return (
    <Overview
      {...{ view, summary, curves, histogram }}
      onThreshold={setThreshold}
      onPositive={setPositive}
      onModel={setModel}
      onParameters={changeView}
      onCell={openRows}
    />
  );
}
