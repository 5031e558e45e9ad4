// The evaluator's own views, fed from a report. With no handlers, they show no controls that would need the rows.
import type { ComponentType } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ModelReport, Report } from '../../report/report.ts';
import { bestCurves } from '../../report/sections/charts.ts';
import { Card } from '../../ui/card.tsx';
import { CalibrationView } from '../calibration/calibration-view.tsx';
import type { Pair } from '../compare/choices.ts';
import { CompareView } from '../compare/compare-view.tsx';
import { standings } from '../compare/standings.ts';
import { leadMetric } from '../groups/answers.ts';
import { GroupsView } from '../groups/groups-view.tsx';
import { Overview } from '../overview/overview.tsx';
import { ThresholdView } from '../threshold/threshold-view.tsx';
import { TunedThreshold } from '../threshold/tuned-threshold.tsx';

interface SavedProps {
  report: Report;
  model: ModelReport;
  onModel: (model: number) => void;
}

function SavedOverview({ report, model, onModel }: SavedProps) {
  return (
    <Overview
      view={{ ...report.options.view, model: report.models.indexOf(model) }}
      summary={report}
      curves={model.curves ?? { classes: [] }}
      histogram={model.histogram ?? null}
      intervals={{ bands: model.bootstrap?.bands }}
      onModel={onModel}
    />
  );
}

function SavedThreshold({
  report: { positive = '', options },
  model: { effect, sweep, tuning },
}: SavedProps) {
  const { goal, conditions } = options;
  if (!effect || !conditions) return null;
  const chooser = goal && tuning && (
    <Card title="Tuned threshold">
      <TunedThreshold {...{ goal, conditions }} choice={tuning} newData={tuning.new_data} />
    </Card>
  );
  return <ThresholdView {...{ positive, conditions, effect, sweep, chooser }} />;
}

function SavedCompare({ report }: SavedProps) {
  const [first = 0, second = 1] = standings(report);
  const [pair, setPair] = useState<Pair>([first, second]);
  const curves = useMemo(() => bestCurves(report), [report]);
  return (
    <CompareView summary={report} comparisons={report.comparisons} {...{ pair, curves }} onPair={setPair} />
  );
}

function SavedCalibration({ report, model: { calibration } }: SavedProps) {
  return calibration ? <CalibrationView calibration={calibration} positive={report.positive} /> : null;
}

function SavedGroups({ report, model: { groups } }: SavedProps) {
  const [{ id, page }, setPlace] = useState({ id: report.options.group_metric, page: 0 });
  const metric = groups && leadMetric(groups, id);
  if (!groups || !metric) return null;
  return (
    <GroupsView
      {...{ groups, metric, page }}
      onMetric={(next) => setPlace({ id: next, page: 0 })}
      onPage={(next) => setPlace({ id, page: next })}
    />
  );
}

interface SavedTab {
  name: string;
  View: ComponentType<SavedProps>;
}

/** Those that the report can fill for this model. */
export function savedTabs({ models }: Report, { effect, calibration, groups }: ModelReport): SavedTab[] {
  const all = [
    { name: 'Overview', View: SavedOverview, isFilled: true },
    { name: 'Threshold', View: SavedThreshold, isFilled: effect },
    { name: 'Compare', View: SavedCompare, isFilled: models.length > 1 },
    { name: 'Calibration', View: SavedCalibration, isFilled: calibration },
    { name: 'Groups', View: SavedGroups, isFilled: groups },
  ];
  return all.filter(({ isFilled }) => isFilled);
}
