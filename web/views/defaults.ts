// What the page, the command and the library all start from.
import type { Binning, Conditions, View } from '#core';

export const firstView: View = { model: 0, thresholds: [], beta: 2 };
export const histogramBins = 25;
export const defaultBinning: Binning = { kind: 'equal_width', bins: 10 };
export const defaultConditions: Conditions = { miss_cost: 1, false_alarm_cost: 1 };
