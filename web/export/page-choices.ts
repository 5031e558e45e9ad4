import type { Result } from '../page/state.ts';
import type { ReportOptions } from '../report/build.ts';
import { binning } from '../views/calibration/choices.ts';
import { defaultBinning, defaultConditions } from '../views/defaults.ts';
import { pickedGroups } from '../views/groups/choices.ts';
import { resampling } from '../views/intervals/choices.ts';
import { cheapParts } from '../views/intervals/cost.ts';
import { conditions, goal } from '../views/threshold/choices.ts';

/** What the user has chosen in the tabs. With nothing touched, the report is the one that the command prints. */
export function pageChoices({ id, view, settings, summary }: Result, resamples: boolean): ReportOptions {
  const groups = pickedGroups.value?.load === id ? pickedGroups.value : undefined;
  // The bins outlast a load, and asking for them of data without probabilities would fail.
  const hasProbabilities = summary.models.some(
    ({ metrics, has_confidence }) => metrics.brier || has_confidence,
  );
  return {
    settings,
    view,
    goal: goal.value,
    keep_thresholds: goal.value && true,
    conditions: conditions.value === defaultConditions ? undefined : conditions.value,
    binning: binning.value !== defaultBinning && hasProbabilities ? binning.value : undefined,
    group: groups?.choice,
    group_metric: groups?.metric,
    bootstrap: resamples || view.cluster !== undefined ? resampling.value : undefined,
  };
}

/** Whether every model can be resampled within a few seconds. */
export function isQuickToResample({ summary, view }: Result): boolean {
  const resamples = resampling.value.resamples * summary.models.length;
  return summary.models.every((model) => cheapParts(summary, model, view, resamples).all);
}
