import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '#core';
import type { Watching } from '../../engine/bootstrap.ts';
import { toProblem } from '../../engine/problem.ts';
import type { Questions } from '../../engine/questions.ts';

/** Long enough for the first paint, and for a slider to come to rest. */
const pause = 200;
const mostKept = 50;

const kept = new WeakMap<Questions, Map<string, unknown>>();

export interface Resampled<T> {
  /** Only ever the one for the present inputs. */
  answer?: T;
  problem?: Problem;
  running: boolean;
  /** From 0 to 1. A signal, so that progress draws nothing but itself. */
  progress: ReadonlySignal<number>;
  start: () => void;
  cancel: () => void;
}

/**
 * Runs slow work in the background, by itself if it `isCheap` and otherwise after `start`. `inputs` are plain
 * values that name the answer, which is kept for as long as the files are.
 */
export function useResampled<T>(
  questions: Questions,
  inputs: readonly unknown[],
  isCheap: boolean,
  run: (watching: Watching) => Promise<T>,
): Resampled<T> {
  const key = JSON.stringify(inputs);
  const answers = kept.get(questions) ?? new Map<string, unknown>();
  kept.set(questions, answers);
  const [last, setLast] = useState<{ key?: string; wanted?: boolean; problem?: Problem }>({});
  const progress = useSignal(0);
  const { wanted = isCheap, problem } = last.key === key ? last : {};
  const running = wanted && !answers.has(key);

  useEffect(() => {
    if (!running) return;
    const controller = new AbortController();
    const { signal } = controller;
    progress.value = 0;
    const timer = setTimeout(async () => {
      try {
        answers.set(key, await run({ signal, onProgress: (share) => (progress.value = share) }));
        for (const old of [...answers.keys()].slice(0, -mostKept)) answers.delete(old);
        if (!signal.aborted) setLast({});
      } catch (error) {
        if (!signal.aborted) setLast({ key, wanted: false, problem: toProblem(error) });
      }
    }, pause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [questions, key, running]);

  return {
    answer: answers.get(key) as T | undefined,
    problem,
    running,
    progress,
    start: () => setLast({ key, wanted: true }),
    cancel: () => setLast({ key, wanted: false }),
  };
}
