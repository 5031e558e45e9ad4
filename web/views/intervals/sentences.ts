import type { BootstrapResult } from '#core';
import { formatCounted, quoted } from '../../ui/format.ts';

/** "2,000 resamples", or "2,000 resamples of 120 clusters in “patient”". */
export function resamplingOf({ resamples, cluster, clusters = 0 }: Omit<BootstrapResult, 'metrics'>): string {
  const drawn = formatCounted(resamples, 'resample');
  if (cluster === undefined) return drawn;
  const units = `${formatCounted(clusters, 'cluster')} in ${quoted(cluster)}`;
  return resamples > 0 ? `${drawn} of ${units}` : `only ${units}, too few to resample`;
}
