import type { Binning } from '#core';
import { fail } from '../../engine/problem.ts';

export const defaultBinning: Binning = { kind: 'equal_width', bins: 10 };

/** "15" or "15:equal-count", as on the command line. The core checks the number's range. */
export function parseBinning(text: string): Binning {
  const [, bins, kind] =
    text.match(/^(\d{1,6})(?::equal-(width|count))?$/) ??
    fail('bad_setting', `"${text}" is not a number of bins.`, 'Write 10, or 10:equal-count.');
  return { kind: kind === 'count' ? 'equal_count' : 'equal_width', bins: Number(bins) };
}
