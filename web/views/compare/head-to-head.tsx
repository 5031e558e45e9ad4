import type { ComponentChildren } from 'preact';
import type { Comparison, Summary } from '#core';
import { Card } from '../../ui/card.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { abridged, shortened } from '../../ui/format.ts';
import { metricFormat } from '../../ui/metrics.ts';
import { DataTable, type TableColumn } from '../../ui/tables/data-table.tsx';
import { ThresholdControl } from '../overview/threshold-control.tsx';
import type { Pair } from './choices.ts';
import { ModelName } from './leaderboard.tsx';
import { disagreementOf, gapsOf } from './sentences.ts';
import { comparisonOf } from './standings.ts';
import { type DifferenceRow, differenceRows, figureNameColumn, methodColumn, testColumns } from './tables.ts';

export interface HeadToHeadProps {
  summary: Summary;
  /** Absent until they are worked out. */
  comparisons?: readonly Comparison[];
  pair: Pair;
  onPair?: (pair: Pair) => void;
  onThreshold?: (threshold: number | undefined, model: number) => void;
  /** Under the result. */
  children?: ComponentChildren;
}

function Outcome({ comparison, adjusted }: { comparison: Comparison; adjusted: boolean }) {
  const rows = differenceRows([comparison]);
  const valueColumn = (side: 'a' | 'b'): TableColumn<DifferenceRow> => ({
    header: abridged(comparison[side], 20),
    value: (row) => row[side],
    text: (row) => metricFormat(row.id)(row[side]),
  });
  const columns = [
    figureNameColumn,
    valueColumn('a'),
    valueColumn('b'),
    ...testColumns(adjusted),
    { ...methodColumn, left: true },
  ];
  return (
    <>
      <p class="verdict" role="status">
        {comparison.verdict}
      </p>
      {rows.length > 0 && <DataTable title="Differences" columns={columns} rows={rows} />}
      <p class="muted">
        {disagreementOf(comparison)} {gapsOf(comparison)}
      </p>
    </>
  );
}

function OwnThreshold({
  summary,
  index,
  onThreshold,
}: Pick<HeadToHeadProps, 'summary' | 'onThreshold'> & { index: number }) {
  const model = summary.models[index];
  if (!model?.score || !onThreshold) return null;
  return (
    <fieldset class="own-threshold">
      <legend>
        <ModelName name={model.name} index={index} />
      </legend>
      <ThresholdControl model={model} withPresets onChange={(threshold) => onThreshold(threshold, index)} />
    </fieldset>
  );
}

/** Any two models: the verdict, the differences behind it, and each one's threshold. */
export function HeadToHead({ summary, comparisons, pair, onPair, onThreshold, children }: HeadToHeadProps) {
  const [a, b] = pair;
  const comparison = comparisons && comparisonOf(comparisons, pair);
  const options = summary.models.map(({ name }, value) => ({ value, label: shortened(name, 40) }));
  const menus = onPair && (
    <>
      <SelectField
        label="Compare"
        options={options}
        value={a}
        onChange={(next) => onPair([next, next === b ? a : b])}
      />
      <SelectField
        label="with"
        options={options}
        value={b}
        onChange={(next) => onPair([next === a ? b : a, next])}
      />
    </>
  );
  return (
    <Card title="Head to head" controls={menus}>
      {comparison ? (
        <Outcome comparison={comparison} adjusted={comparisons.length > 1} />
      ) : (
        <p class="muted">Pairing the rows…</p>
      )}
      {children}
      <div class="columns own-thresholds">
        {pair.map((index) => (
          <OwnThreshold key={index} {...{ summary, index, onThreshold }} />
        ))}
      </div>
    </Card>
  );
}
