import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Conditions, Goal, Problem, View } from '#core';
import { toProblem } from '../../engine/problem.ts';
import type { Questions } from '../../engine/questions.ts';
import { setThreshold } from '../../page/state.ts';
import { announce } from '../../ui/announce.ts';
import { Card } from '../../ui/card.tsx';
import { formatThreshold } from '../../ui/format.ts';
import { ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { conditions, goal, setConditions } from './choices.ts';
import { GoalFields } from './goal-fields.tsx';
import { expectOnNewData, type NewDataEstimate } from './out-of-bag.ts';
import { TunedThreshold } from './tuned-threshold.tsx';

const firstGoal: Goal = { aim: 'f1', value: 0 };

interface Tuning {
  view: View;
  goal: Goal;
  conditions: Conditions;
}

interface Estimating {
  tuning?: Tuning;
  share?: number;
  estimate?: NewDataEstimate;
  problem?: Problem;
}

/** Works in the background, and stops when the tuning changes or the card goes. */
function useNewData(questions: Questions, tuning: Tuning | undefined): Estimating {
  const [state, setState] = useState<Estimating>({});
  useEffect(() => {
    if (!tuning) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Estimating) => signal.aborted || setState({ tuning, ...news });
    const onProgress = (share: number) => report({ share });
    expectOnNewData(questions, tuning.view, tuning.goal, tuning.conditions, { signal, onProgress }).then(
      (estimate) => report({ estimate }),
      (error) => report({ problem: toProblem(error) }),
    );
    return () => controller.abort();
  }, [tuning]);
  return state.tuning === tuning ? state : { share: 0 };
}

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
    isWanted.current ||= isInUse && goal.value !== undefined && pending;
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
        onConditions={(next) => {
          setGoal(tuning.goal);
          setConditions(next);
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
