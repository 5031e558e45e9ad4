import { useId, useState } from 'preact/hooks';
import { Card } from '../../../ui/card.tsx';
import { metricInfo, metricName } from '../../../ui/metrics.ts';
import { Formula } from '../../../views/overview/figures/formula.tsx';
import { outcomeMatrix } from '../../../views/overview/matrix/matrix.ts';
import { MatrixTable } from '../../../views/overview/matrix/matrix-table.tsx';
import { judgeCounts, present } from '../../frame/material.ts';
import type { Exercise } from './exercises.ts';
import { type Mark, mark } from './marking.ts';

export function WorkedAnswers({ story, outcomes, asked }: Exercise) {
  const { metrics } = judgeCounts(outcomes);
  const { tp, fn, fp, tn } = outcomes;
  return (
    <div class="worked-answers">
      <p>
        Of the actual “{story.positive}” cases, {tp} are found (TP) and {fn} missed (FN). Of the actual “
        {story.negative}” cases, {fp} are flagged (FP) and {tn} cleared (TN).
      </p>
      {asked.map((id) => (
        <div key={id}>
          <strong class="worked-name">{metricName(id)}</strong>
          <Formula
            info={present(metricInfo(id))}
            figure={present(metrics[id])}
            outcomes={outcomes}
            sides={story}
          />
        </div>
      ))}
    </div>
  );
}

/** Without the names of the outcomes: finding them is the exercise. */
function bareMatrix({ story, outcomes, positiveFirst }: Exercise) {
  const { classes, counts } = outcomeMatrix(outcomes, story);
  if (positiveFirst) return { classes, counts };
  return { classes: classes.toReversed(), counts: counts.map((row) => row.toReversed()).toReversed() };
}

export function ExerciseCard({ number, exercise }: { number: number; exercise: Exercise }) {
  const { story, outcomes, asked } = exercise;
  const prefix = useId();
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const [marks, setMarks] = useState<Partial<Record<string, Mark>>>({});
  const check = (event: Event) => {
    event.preventDefault();
    const tried = asked.filter((id) => typed[id]?.trim());
    const marked = tried.length > 0 ? tried : asked.slice(0, 1);
    setMarks(Object.fromEntries(marked.map((id) => [id, mark(typed[id] ?? '', id, outcomes, story)])));
  };
  return (
    <Card title={`${number}. ${story.title}`} class="exercise">
      <p>
        {story.text} The positive class is <strong>{story.positive}</strong>.
      </p>
      <div class="exercise-work">
        <MatrixTable matrix={bareMatrix(exercise)} />
        <form onSubmit={check}>
          {asked.map((id) => (
            <div key={id} class="exercise-line">
              <label for={`${prefix}${id}`}>{metricName(id)}</label>
              <input
                id={`${prefix}${id}`}
                type="text"
                autocomplete="off"
                aria-describedby={`${prefix}${id}-mark`}
                aria-invalid={marks[id]?.right === false}
                value={typed[id] ?? ''}
                onInput={({ currentTarget }) => {
                  setTyped({ ...typed, [id]: currentTarget.value });
                  setMarks({ ...marks, [id]: undefined });
                }}
              />
              <p
                id={`${prefix}${id}-mark`}
                class="small screen-only"
                role="status"
                data-right={marks[id]?.right}
              >
                {marks[id] && <strong>{marks[id].right ? 'Right.' : 'Not quite.'} </strong>}
                {marks[id]?.help}
              </p>
            </div>
          ))}
          <button type="submit" class="primary screen-only">
            Check
          </button>
        </form>
      </div>
      <details class="screen-only">
        <summary>Worked answers</summary>
        <WorkedAnswers {...exercise} />
      </details>
    </Card>
  );
}
