import { formatDecimal, formatPercent } from '../../../ui/format.ts';
import { slider } from '../../frame/dial.ts';

export const twoDigits = (value: number) => formatDecimal(value, 2);
export const wholePercent = (share: number) => formatPercent(share, 0);
export const times = (factor: number) => `× ${factor}`;

export const separationDial = (start: number, min = 0) =>
  slider({
    label: 'Separation of the classes',
    min,
    max: 6,
    step: 0.1,
    start,
    show: (value) => value.toFixed(1),
  });

export const prevalenceDial = (start: number) =>
  slider({ label: 'Prevalence', min: 0.01, max: 0.9, step: 0.01, start, show: wholePercent });

export const stretchDial = slider({ label: 'Stretch', min: 0.2, max: 4, step: 0.1, start: 1, show: times });

export const thresholdDial = slider({
  label: 'Threshold',
  min: 0,
  max: 1,
  step: 0.001,
  start: 0.5,
  show: formatDecimal,
});
