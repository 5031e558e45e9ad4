import type { GroupedMetric, GroupFigure, Groups } from '#core';
import type { ForestValues } from '../../charts/uncertainty/forest.ts';

export const forestPageSize = 20;

export function forestPage({ figures }: GroupedMetric, page: number): GroupFigure[] {
  return figures.slice(page * forestPageSize, (page + 1) * forestPageSize);
}

export function forestValues({ column, groups }: Groups, metric: GroupedMetric, page = 0): ForestValues {
  const rows = forestPage(metric, page).map(({ group, figure, small }) => ({
    name: groups[group]?.name ?? '',
    figure,
    small,
  }));
  return { id: metric.id, column, overall: metric.overall.value, rows };
}
