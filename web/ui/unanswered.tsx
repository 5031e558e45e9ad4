import type { Problem } from '#core';
import { Needs, ProblemNotice } from './notice.tsx';

/** Stands where an answer is awaited, or says why there is none. */
export function Unanswered({ title, problem }: { title: string; problem?: Problem }) {
  if (!problem) return <p class="muted">Working it out…</p>;
  if (problem.cause !== 'unsuitable') return <ProblemNotice problem={problem} />;
  return (
    <Needs title={title}>
      {problem.message} {problem.remedy}
    </Needs>
  );
}
