import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '#core';
import { toProblem } from '../engine/problem.ts';
import { oneAtATime } from './one-at-a-time.ts';

interface Asked<T> {
  /** The last answer. It stays while the next one is worked out, so that nothing flickers. */
  answer?: T;
  problem?: Problem;
  /** The answer is not yet the one for the present inputs. */
  pending: boolean;
}

/** Asks again whenever one of `inputs` changes. Answers come in order, and the last is for the last inputs. */
export function useAnswer<T>(ask: () => Promise<T> | T, inputs: readonly unknown[]): Asked<T> {
  const run = useMemo(oneAtATime, []);
  const question = useMemo(() => ask, inputs);
  const [last, setLast] = useState<{ question?: unknown; answer?: T; problem?: Problem }>({});
  useLayoutEffect(() => {
    run(async () => {
      try {
        setLast({ question, answer: await question() });
      } catch (error) {
        setLast({ question, problem: toProblem(error) });
      }
    });
  }, [question]);
  return { answer: last.answer, problem: last.problem, pending: last.question !== question };
}
