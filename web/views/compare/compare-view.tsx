import type { ComponentChildren } from 'preact';
import type { Comparison, Summary } from '#core';
import { Chart } from '../../charts/chart.tsx';
import { type ModelCurves, modelCurvesChart, operatingDots } from '../../charts/uncertainty/model-curves.ts';
import { formatCounted } from '../../ui/format.ts';
import { TableCard } from '../../ui/tables/data-table.tsx';
import { HeadToHead, type HeadToHeadProps } from './head-to-head.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { ModelMatrices } from './model-matrices.tsx';
import { leaderOf, leadTested } from './sentences.ts';
import { allPairsColumns, differenceRows } from './tables.ts';
import './compare.css';

/** Whatever has no handler is shown without its control, as in a saved report. */
interface CompareViewProps extends HeadToHeadProps {
  curves?: readonly ModelCurves[];
  /** Beside the leaderboard's title. */
  controls?: ComponentChildren;
  /** A list of the rows on which the pair disagrees. */
  changedRows?: ComponentChildren;
}

function OverlaidCurves({ summary, curves }: { summary: Summary; curves: readonly ModelCurves[] }) {
  const hint =
    summary.positive === undefined
      ? 'The macro average of each model'
      : 'A dot marks each model’s predictions';
  return (
    <div class="columns">
      {(['roc', 'pr'] as const).map((kind) => (
        <Chart
          key={kind}
          describe={(theme) => modelCurvesChart(kind, curves, theme)}
          inputs={[curves]}
          marks={(theme) => operatingDots(kind, curves, summary.models, theme)}
          hint={hint}
        />
      ))}
    </div>
  );
}

function AllPairs({ comparisons }: { comparisons: readonly Comparison[] }) {
  const rows = differenceRows(comparisons);
  if (comparisons.length < 2 || rows.length === 0) return null;
  return (
    <TableCard
      title="Tests of pairs"
      hint={`Among ${formatCounted(comparisons.length, 'pair')}, some would differ by luck. Holm’s p allows for that, and decides which is called better; the intervals are not adjusted.`}
      columns={allPairsColumns(true)}
      rows={rows}
      sortable
      pageSize={12}
    />
  );
}

/** Which of several models is best, and whether this test set can tell. */
export function CompareView({ curves, controls, changedRows, ...props }: CompareViewProps) {
  const { summary, comparisons } = props;
  return (
    <div class="stack compare">
      <header>
        <p class="lead">{leaderOf(summary)}</p>
        <p class="muted">{comparisons ? leadTested(summary, comparisons) : 'Testing the differences…'}</p>
      </header>
      <Leaderboard summary={summary} controls={controls} />
      <HeadToHead {...props} />
      {changedRows}
      {curves && curves.length > 0 && <OverlaidCurves summary={summary} curves={curves} />}
      <ModelMatrices summary={summary} />
      {comparisons && <AllPairs comparisons={comparisons} />}
    </div>
  );
}
