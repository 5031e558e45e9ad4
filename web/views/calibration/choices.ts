import { signal } from '@preact/signals';
import { defaultBinning } from './options.ts';

export const binning = signal(defaultBinning);
