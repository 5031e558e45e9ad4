import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Goal, View } from '#core';
import type { Questions } from '../../engine/questions.ts';
import { view as askedView, setThreshold } from '../../page/state.ts';
import { announce } from '../../ui/announce.ts';
import { Card } from '../../ui/card.tsx';
import { formatThreshold } from '../../ui/format.ts';
import { ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { changeConditions, conditions, goal } from './choices.ts';
import { GoalFields } from './goal-fields.tsx';
import { TunedThreshold } from './tuned-threshold.tsx';
import { type Tuning, useNewData } from './use-new-data.ts';

const firstGoal: Goal = { aim: 'f1', value: 0 };

/** It opens on the best F1 without using it. A goal that the user sets moves the threshold. */
export function GoalCard({ questions, view }: { questions: Questions; view: View }) {
  const tuning: Tuning = { view, goal: goal.value ?? firstGoal, conditions: conditions.value };
  const { answer, problem, pending } = useAnswer(
    async () => ({
      ...tuning,
      choice: await questions.chooseThreshold(view, tuning.goal, tuning.conditions),
    }),
    [view.model, view.positive, view.cluster, tuning.goal, tuning.conditions],
  );
  const threshold = answer?.choice.point?.threshold;
  const newData = useNewData(questions, threshold === undefined || pending ? undefined : answer);
  const isWanted = useRef(false);
  const isInUse = threshold !== undefined && view.thresholds[view.model] === threshold;

  const setGoal = (next: Goal) => {
    isWanted.current = true;
    goal.value = { ...next };
  };
  // A threshold that was set for a goal follows it when the costs or the prevalence change.
  useLayoutEffect(() => {
    // `view` lags, so it would miss a reset that was made a moment ago.
    const isKept = isInUse && askedView.peek().thresholds[view.model] === threshold;
    isWanted.current ||= isKept && goal.value !== undefined && pending;
  }, [tuning.conditions]);
  useLayoutEffect(() => {
    if (pending || !isWanted.current) return;
    isWanted.current = false;
    if (threshold !== undefined) setThreshold(threshold);
    announce(
      answer?.choice.unreachable ?? `The threshold is now ${formatThreshold(threshold ?? Number.NaN)}.`,
    );
  }, [answer, pending]);

  return (
    <Card title="Choose a threshold">
      <GoalFields
        goal={tuning.goal}
        conditions={tuning.conditions}
        onGoal={setGoal}
        onConditions={(changes) => {
          setGoal(tuning.goal);
          changeConditions(changes);
        }}
      />
      {answer && (
        <TunedThreshold
          {...answer}
          newData={newData.estimate}
          action={
            <button
              type="button"
              class={isInUse ? undefined : 'primary'}
              aria-disabled={isInUse}
              onClick={() => isInUse || setGoal(tuning.goal)}
            >
              {isInUse ? 'In use' : 'Use it'}
            </button>
          }
        />
      )}
      {threshold !== undefined && !newData.estimate && !newData.problem && (
        <label class="row small muted">
          Trying it on resamples <progress value={newData.share ?? 0} />
        </label>
      )}
      {[problem, newData.problem].map((one) => one && <ProblemNotice key={one.message} problem={one} />)}
    </Card>
  );
}
