import { useMemo, useState } from 'preact/hooks';
import type { ColumnPreview, GroupChoice, GroupedMetric, Groups, View } from '#core';
import type { Result } from '../../page/state.ts';
import { SelectField } from '../../ui/fields.tsx';
import { formatCounted } from '../../ui/format.ts';
import { metricRegistry } from '../../ui/metrics.ts';
import { Needs, ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { resampling } from '../intervals/choices.ts';
import { ClusterField } from '../intervals/cluster-field.tsx';
import { cheapParts } from '../intervals/cost.ts';
import { ResamplingStatus } from '../intervals/resampling-status.tsx';
import { spareColumns } from '../intervals/spare-columns.ts';
import { useResampled } from '../intervals/use-resampled.ts';
import { askGroups, leadMetric, resampleGroups, usualIds, withIntervals } from './answers.ts';
import { pickedGroups } from './choices.ts';
import { forestPage } from './forest-values.ts';
import { GroupsView } from './groups-view.tsx';

const binOptions = [
  { value: undefined, label: 'automatic' },
  ...[2, 3, 4, 5, 10].map((value) => ({ value, label: `${value} of equal size` })),
  { value: 0, label: 'one for each value' },
];

const numbersRows = ({ cells }: ColumnPreview) =>
  cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);

/** A column of a few values if there is one. Ids, row numbers and free text are never the first choice. */
function likeliest(columns: ColumnPreview[]): ColumnPreview | undefined {
  const unused = columns.filter(({ role, distinct }) => role === 'unused' && distinct > 1);
  return (
    unused.find(({ distinct }) => distinct <= 20) ??
    unused.find((column) => column.numeric && !numbersRows(column)) ??
    unused.find(({ numeric, distinct }) => !numeric && distinct <= 100)
  );
}

interface ResampledGroupsProps {
  tab: Result;
  /** An answer, with what it was asked for. */
  asked: { view: View; choice: GroupChoice; groups: Groups };
  metric: GroupedMetric;
  onMetric: (id: string) => void;
}

/** Adds bootstrap intervals for the groups that are in the plot. */
function ResampledGroups({ tab: { questions, summary }, asked, metric, onMetric }: ResampledGroupsProps) {
  const { view, choice, groups } = asked;
  const [place, setPlace] = useState({ metric, page: 0 });
  const page = place.metric === metric ? place.page : 0;
  const shown = forestPage(metric, page)
    .map(({ group }) => group)
    .sort((a, b) => a - b);
  const options = resampling.value;
  const model = summary.models[view.model];
  const cheap = model && cheapParts(summary, model, view, options.resamples);
  const intervals = useResampled(
    questions,
    ['groups', options, view, choice, shown],
    Boolean(cheap?.all),
    (watching) => resampleGroups(questions, view, { choice, groups: shown }, options, watching),
  );
  const whole = useMemo(
    () => (intervals.answer ? withIntervals(groups, intervals.answer) : groups),
    [groups, intervals.answer],
  );
  return (
    <GroupsView
      groups={whole}
      metric={whole.metrics.find(({ id }) => id === metric.id) ?? metric}
      {...{ page, onMetric }}
      onPage={(next) => setPlace({ metric, page: next })}
      controls={
        <ResamplingStatus
          jobs={[intervals]}
          done={`Bootstrap: ${formatCounted(options.resamples, 'resample')} of each group.`}
        />
      }
    />
  );
}

export function GroupsTab(tab: Result) {
  const { id: load, questions, files, view, summary } = tab;
  const columns = spareColumns(files);
  const first = likeliest(columns);
  const picked = pickedGroups.value?.load === load ? pickedGroups.value : undefined;
  const choice = picked?.choice ?? (first && { column: first.reference });
  const ids = [...new Set([...usualIds(summary, view), ...(picked?.metric ? [picked.metric] : [])])];
  const { answer, problem, pending } = useAnswer(
    async () => choice && { view, choice, groups: await askGroups(questions, view, choice, ids) },
    [view, choice?.column, choice?.bins, ids.join()],
  );

  const metric = answer && leadMetric(answer.groups, picked?.metric);
  const pick = (next: GroupChoice | undefined, id = picked?.metric) => {
    pickedGroups.value = next && { load, choice: next, metric: id };
  };
  const columnOptions = columns.map(({ label, reference }) => ({ value: reference, label }));
  const applying = metricRegistry.filter(({ id }) => summary.models[view.model]?.metrics[id]);
  return (
    <div class="stack" aria-busy={pending}>
      {columns.length > 0 && (
        <div class="row">
          <SelectField
            label="Split by"
            options={[...(choice ? [] : [{ value: '', label: 'choose a column' }]), ...columnOptions]}
            value={choice?.column ?? ''}
            onChange={(column) => pick({ column })}
          />
          {choice && columns.some(({ reference, numeric }) => numeric && reference === choice.column) && (
            <SelectField
              label="Bins"
              options={binOptions}
              value={choice.bins}
              onChange={(bins) => pick({ ...choice, bins })}
            />
          )}
          {metric && (
            <SelectField
              label="Figure"
              options={applying.map(({ id, name }) => ({ value: id, label: name }))}
              value={metric.id}
              onChange={(id) => pick(choice, id)}
            />
          )}
          <ClusterField {...tab} />
          {choice && pending && <span class="muted small">Splitting the rows…</span>}
        </div>
      )}
      {problem && <ProblemNotice problem={problem} />}
      {!choice && (
        <Needs title={columns.length > 0 ? 'No column looks like groups' : 'No column to split the rows by'}>
          To see where a model does worse, {columns.length > 0 && 'choose one above, or '}add a column such as
          site, sex, age or fold to the file.
        </Needs>
      )}
      {answer && metric && (
        <ResampledGroups tab={tab} asked={answer} metric={metric} onMetric={(id) => pick(choice, id)} />
      )}
    </div>
  );
}
