import type { Chart, InteractionItem, InteractionModeFunction } from 'chart.js';

declare module 'chart.js' {
  interface InteractionModeMap {
    nearestLabelled: InteractionModeFunction;
  }
}

/**
 * The one point nearest to a pixel, among the series that have a label. Chart.js's own search would also find
 * the ends of guides and the edges of bands.
 */
export function nearestLabelled(chart: Chart, x: number, y: number): InteractionItem | undefined {
  let nearest: InteractionItem | undefined;
  let least = Infinity;
  for (const { index: datasetIndex, label, data } of chart.getSortedVisibleDatasetMetas()) {
    if (!label) continue;
    for (const [index, element] of data.entries()) {
      // A bar is pointed at anywhere along its length.
      const base =
        'base' in element && !('horizontal' in element && element.horizontal)
          ? Number(element.base)
          : element.y;
      const above = Math.max(0, Math.min(element.y, base) - y, y - Math.max(element.y, base));
      const distance = (element.x - x) ** 2 + above ** 2;
      if (distance < least) [nearest, least] = [{ element, datasetIndex, index }, distance];
    }
  }
  return nearest;
}
