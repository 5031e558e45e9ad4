import type { Calibration, Figure } from '#core';
import { formatCount, formatCounted, formatPercent } from '../../ui/format.ts';

/** Below this ECE a fault that a large file can prove is still too small to matter much. */
const slightError = 0.02;
/** From this ECE on, finding no fault is not worth a reassuring word. */
const largeError = 0.05;

/** 1 if the whole interval is above the ideal, -1 if it is below, and otherwise 0. */
function side({ ci }: Figure, ideal: number): number {
  return ci ? Number(ci[0] > ideal) - Number(ci[1] < ideal) : 0;
}

function faults({ top_label, slope, intercept }: Calibration): string[] {
  const level = side(intercept, 0);
  // Of a top label, too extreme and too timid would say the same again.
  const spread = top_label && level !== 0 ? 0 : side(slope, 1);
  const levels = top_label
    ? ['overconfident', 'underconfident']
    : ['too high on the whole', 'too low on the whole'];
  const isBackwards = side(slope, 0) < 0;
  const tooSteep = isBackwards ? 'the wrong way round' : 'too extreme';
  return [
    level < 0 && levels[0],
    level > 0 && levels[1],
    spread < 0 && tooSteep,
    spread > 0 && 'too timid',
  ].filter((fault) => typeof fault === 'string');
}

/** Whether the probabilities can be taken at face value. It claims a fault only where an interval shows one. */
export function calibrationVerdict(calibration: Calibration): string {
  const { ece, slope, intercept, certain_and_wrong } = calibration;
  const error = ece.value ?? Number.NaN;
  const gap = `${formatPercent(error).replace('%', '')} percentage points off`;
  const found = faults(calibration).join(' and ');
  if (found)
    return `The probabilities are ${error < slightError ? 'slightly ' : ''}${found}: on average ${gap}.`;
  const isJudged = slope.ci && intercept.ci && certain_and_wrong === 0 && error < largeError;
  return `The probabilities ${isJudged ? 'show no clear bias, and ' : ''}are on average ${gap}.`;
}

export function calibrationInTheLarge(
  { top_label, mean_predicted, observed }: Calibration,
  positive: string,
): string {
  const [predicted, share] = [formatPercent(mean_predicted), formatPercent(observed.value ?? Number.NaN)];
  return top_label
    ? `The model’s mean confidence in its predicted class is ${predicted}, and it is right in ${share} of cases.`
    : `The mean probability of “${positive}” is ${predicted}, and ${share} of cases are “${positive}”.`;
}

/** Nothing if no probability is exactly 0 or 1. */
export function certaintySentence({ certain, certain_and_wrong }: Calibration): string | undefined {
  if (certain === 0) return undefined;
  const wrong = certain_and_wrong === 0 ? 'none' : formatCount(certain_and_wrong);
  return `The slope and intercept leave out ${formatCounted(certain, 'case')} with a probability of exactly 0 or 1, of which the model got ${wrong} wrong.`;
}
