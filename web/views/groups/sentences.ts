import type { GroupedMetric, Groups } from '#core';
import { capitalised, formatCounted, formatPValue, quoted, shortened } from '../../ui/format.ts';
import { metricFormat, metricName } from '../../ui/metrics.ts';

export const figureOf = ({ figures }: GroupedMetric, group: number) =>
  figures.find((entry) => entry.group === group);

/** Where a figure is lowest and highest. */
export function gapOf({ column, groups }: Groups, metric: GroupedMetric): string {
  const { id, spread } = metric;
  const [name, format, by] = [metricName(id), metricFormat(id), shortened(column, 40)];
  if (groups.length < 2) return `Every row has the same ${by}, so there are no groups to compare.`;
  if (!spread) return `${name} is defined in fewer than two groups of ${by}.`;
  if (spread.range === 0)
    return `${name} is ${format(figureOf(metric, spread.lowest)?.figure.value ?? Number.NaN)} in every group that was compared.`;
  const [low, high] = [spread.lowest, spread.highest].map(
    (group) =>
      `${format(figureOf(metric, group)?.figure.value ?? Number.NaN)} where ${group === spread.lowest ? by : 'it'} is ${quoted(groups[group]?.name)}`,
  );
  return `${name} runs from ${low} to ${high}.`;
}

/** The mean and spread, and whether the gaps are more than luck. */
export function spreadOf(metric: GroupedMetric): string {
  const { id, spread, figures } = metric;
  if (!spread) return '';
  const format = metricFormat(id);
  const across = `Across ${formatCounted(spread.groups, 'group')} the mean is ${format(spread.mean)}, with a standard deviation of ${format(spread.standard_deviation)}.`;
  if ([spread.lowest, spread.highest].some((group) => figureOf(metric, group)?.small)) {
    return `${across} These groups have few cases for this figure, so the gap may well be luck.`;
  }
  const aside = figures.some(({ small, figure }) => small && figure.value !== null)
    ? 'Small groups aside, '
    : '';
  if (spread.p === undefined) {
    return `${across} ${aside && 'The range leaves out small groups. '}No test was made, so weigh the gap against the intervals.`;
  }
  const p = formatPValue(spread.p).replace(/^<|^/, (sign) => `${sign || '='} `);
  const finding =
    spread.p < 0.05 ? 'the gaps are larger than luck usually makes' : 'luck alone could make gaps like these';
  return `${across} ${capitalised(aside + finding)} (p ${p}).`;
}
