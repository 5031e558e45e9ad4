import { useState } from 'preact/hooks';
import { type ModelCurves, mostOverlaid } from '../../charts/uncertainty/model-curves.ts';
import type { Result } from '../../page/state.ts';
import { setThreshold } from '../../page/state.ts';
import { quoted } from '../../ui/format.ts';
import { Needs, ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { ClusterField } from '../intervals/cluster-field.tsx';
import { ResamplingStatus } from '../intervals/resampling-status.tsx';
import { useModelIntervals } from '../intervals/use-model-intervals.ts';
import { RowTable } from '../rows/row-table.tsx';
import { type Pair, pickedPair } from './choices.ts';
import { CompareView } from './compare-view.tsx';
import { comparisonOf, standings } from './standings.ts';

async function askCurves({ questions, view, summary }: Result, indexes: number[]): Promise<ModelCurves[]> {
  const all: ModelCurves[] = [];
  for (const index of indexes) {
    const { main } = await questions.curves({ ...view, model: index });
    if (main) all.push({ index, name: summary.models[index]?.name ?? '', curves: main });
  }
  return all;
}

function SeveralModels(props: Result) {
  const { id, questions, view, summary } = props;
  const [listed, setListed] = useState<0 | 1 | undefined>(undefined);
  const ranked = standings(summary);
  // Fixed at first sight, so that moving a threshold does not swap the models under the pointer.
  const [leaders] = useState<Pair>([ranked[0] ?? 0, ranked[1] ?? 1]);
  const pair = pickedPair.value?.load === id ? pickedPair.value.pair : leaders;
  const drawn = [...new Set([...pair, ...ranked])].slice(0, mostOverlaid).sort((a, b) => a - b);

  const curves = useAnswer(() => askCurves(props, drawn), [view.positive, drawn.join()]);
  const tests = useAnswer(
    async () => ({ view, all: await questions.comparisons({ ...view, model: pair[0] }) }),
    [view, pair[0]],
  );
  // While a threshold moves, the last answer stands, with its own accuracies. That of another question does not.
  const answered = tests.answer?.view;
  const comparisons =
    answered?.positive === view.positive && answered?.cluster === view.cluster
      ? tests.answer?.all
      : undefined;
  const intervals = useModelIntervals(props, [...summary.models.keys()], false);
  if (tests.problem) return <ProblemNotice problem={tests.problem} />;

  const sides = [pair, [pair[1], pair[0]] as const].map(([right, wrong]) => ({
    right,
    wrong,
    rows: `that only ${quoted(summary.models[right]?.name)} gets right`,
  }));
  const side = listed === undefined ? undefined : sides[listed];
  const models = summary.models.map((model, index) => ({
    ...model,
    metrics: { ...model.metrics, ...intervals.metrics[index] },
  }));
  const isPaired = Boolean(comparisons && comparisonOf(comparisons, pair)?.agreement);
  return (
    <CompareView
      summary={{ ...summary, models }}
      pair={pair}
      comparisons={comparisons}
      curves={curves.answer}
      onPair={(next) => {
        pickedPair.value = { load: id, pair: next };
      }}
      onThreshold={setThreshold}
      controls={
        <div class="row small interval-controls">
          <ResamplingStatus jobs={intervals.jobs} done={intervals.done} />
          <ClusterField {...props} />
        </div>
      }
      changedRows={
        isPaired &&
        side && (
          <RowTable
            title={`Rows ${side.rows}`}
            questions={questions}
            ask={(slice) => questions.changedRows(view, side.right, side.wrong, slice)}
            inputs={[view, side.right, side.wrong]}
          />
        )
      }
    >
      {isPaired && (
        <div class="row">
          {([0, 1] as const).map((place) => (
            <button
              key={place}
              type="button"
              class="link"
              aria-expanded={listed === place}
              onClick={() => setListed(listed === place ? undefined : place)}
            >
              {listed === place ? 'Hide' : 'List'} the rows {sides[place]?.rows}
            </button>
          ))}
        </div>
      )}
    </CompareView>
  );
}

export function CompareTab(props: Result) {
  if (props.summary.models.length > 1) return <SeveralModels {...props} />;
  return (
    <Needs title="There is only one model here">
      To compare models, the file needs a second column of scores or predicted labels, or a column that names
      the model in each row. You can also drop one file for each model together.
    </Needs>
  );
}
