import { signal } from '@preact/signals';
import { defaultBinning } from '../defaults.ts';

export const binning = signal(defaultBinning);
