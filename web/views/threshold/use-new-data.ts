import { useEffect, useState } from 'preact/hooks';
import type { Conditions, Goal, Problem, View } from '#core';
import { toProblem } from '../../engine/problem.ts';
import type { Questions } from '../../engine/questions.ts';
import { view } from '../../page/state.ts';
import { expectOnNewData, type NewDataEstimate } from './out-of-bag.ts';

const quietMs = 200;

export interface Tuning {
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
export function useNewData(questions: Questions, tuning: Tuning | undefined): Estimating {
  const [state, setState] = useState<Estimating>({});
  useEffect(() => {
    if (!tuning) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Estimating) => signal.aborted || setState({ tuning, ...news });
    const onProgress = (share: number) => report({ share });
    // One resample of millions of weighted or clustered rows outlasts a frame, so a drag goes first.
    let seen = view.peek();
    const giveWay = async () => {
      while (seen !== view.peek()) {
        seen = view.peek();
        await new Promise((resume) => setTimeout(resume, quietMs));
      }
    };
    expectOnNewData(questions, tuning.view, tuning.goal, tuning.conditions, {
      signal,
      onProgress,
      giveWay,
    }).then(
      (estimate) => report({ estimate }),
      (error) => report({ problem: toProblem(error) }),
    );
    return () => controller.abort();
  }, [tuning]);
  return state.tuning === tuning ? state : { share: 0 };
}
