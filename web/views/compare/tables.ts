import type { Comparison, Difference, PairedMethod, Summary } from '#core';
import { formatPValue, formatSigned } from '../../ui/format.ts';
import { anyMetrics, type Figures, metricFormat, metricInfo, metricName } from '../../ui/metrics.ts';
import type { Column } from '../../ui/tables/columns.ts';
import { headlineIds } from '../overview/figures/shown-figures.ts';
import { sidesOf } from '../overview/sentences.ts';
import { standings, type TestedId, testedIds } from './standings.ts';

/** A model, or without an index the baseline. */
export interface Entrant {
  name: string;
  index?: number;
  metrics: Figures;
}

export interface Leaderboard {
  ids: string[];
  /** The best first, and the baseline last. */
  entrants: Entrant[];
  /** By id. Absent where all are alike. */
  best: Record<string, number | undefined>;
}

function bestOf(entrants: Entrant[], id: string): number | undefined {
  const values = entrants.flatMap(({ metrics }) => metrics[id]?.value ?? []);
  if (new Set(values).size < 2) return undefined;
  return metricInfo(id)?.better === 'lower' ? Math.min(...values) : Math.max(...values);
}

export function leaderboardOf(summary: Summary): Leaderboard {
  const { models, task } = summary;
  const any = anyMetrics(models);
  const ids = [...new Set([...headlineIds(any, task), 'log_loss'])].filter((id) => id in any);
  const entrants: Entrant[] = standings(summary).map((index) => ({
    index,
    name: models[index]?.name ?? '',
    metrics: models[index]?.metrics ?? {},
  }));
  const { baseline } = models.reduce((most, model) => (model.rows > most.rows ? model : most));
  const answer = baseline.answer ?? sidesOf(summary)?.negative;
  const name = `Baseline: ${answer === undefined ? 'commonest answers' : `always “${answer}”`}`;
  entrants.push({ name, metrics: baseline.metrics });
  return { ids, entrants, best: Object.fromEntries(ids.map((id) => [id, bestOf(entrants, id)])) };
}

/** One figure of one pair. */
export interface DifferenceRow extends Difference {
  id: TestedId;
  pair: Comparison;
}

export function differenceRows(comparisons: readonly Comparison[]): DifferenceRow[] {
  return comparisons.flatMap((pair) =>
    testedIds.flatMap((id) => (pair[id] ? [{ ...pair[id], id, pair }] : [])),
  );
}

const methodNames: Record<PairedMethod, string> = {
  delong: 'paired DeLong',
  mcnemar: 'exact McNemar',
  cluster_robust: 'cluster-robust t',
};

export const figureNameColumn: Column<DifferenceRow> = {
  header: 'Figure',
  value: ({ id }) => metricName(id),
};

export const methodColumn: Column<DifferenceRow> = {
  header: 'Test',
  value: ({ method }) => (method ? methodNames[method] : 'none'),
};

const pColumn = (header: string, key: 'p' | 'p_holm'): Column<DifferenceRow> => ({
  header,
  value: (row) => row[key] ?? null,
  text: ({ [key]: p }) => (p === undefined ? '–' : formatPValue(p)),
});

/** The difference, its interval and its p; `adjusted` where there are several pairs. */
export function testColumns(adjusted: boolean): Column<DifferenceRow>[] {
  const signed = (id: string) => (value: number) => formatSigned(value, metricFormat(id));
  return [
    {
      header: 'Difference',
      value: (row) => row.difference,
      text: ({ id, difference }) => signed(id)(difference),
    },
    {
      header: '95% CI',
      value: ({ ci }) => ci?.join(' to ') ?? null,
      text: ({ id, ci }) => (ci ? ci.map(signed(id)).join(' to ') : '–'),
    },
    pColumn('p', 'p'),
    ...(adjusted ? [pColumn('Holm’s p', 'p_holm')] : []),
  ];
}

/** For a table of every pair. */
export function allPairsColumns(adjusted: boolean): Column<DifferenceRow>[] {
  return [
    { header: 'Models', value: ({ pair }) => `${pair.a} − ${pair.b}` },
    figureNameColumn,
    ...testColumns(adjusted),
    {
      header: 'Better',
      value: ({ pair, better, p }) => (better ? pair[better] : p === undefined ? 'not tested' : 'can’t tell'),
    },
  ];
}
