import { describeProblem } from '../../engine/problem.ts';
import type { Resampled } from './use-resampled.ts';
import './intervals.css';

type Jobs = readonly Resampled<unknown>[];

function Progress({ jobs }: { jobs: Jobs }) {
  return <progress aria-label="Resampling" value={Math.min(...jobs.map(({ progress }) => progress.value))} />;
}

/** Progress with a button to cancel, or a button to start, or once all jobs have ended, `done`. */
export function ResamplingStatus({ jobs, done }: { jobs: Jobs; done: string }) {
  const running = jobs.filter((job) => job.running);
  const waiting = jobs.filter((job) => !job.answer);
  const problem = jobs.find((job) => job.problem)?.problem;
  const toggle = () => {
    for (const job of running.length > 0 ? running : waiting) (job.running ? job.cancel : job.start)();
  };
  return (
    <span class="row small resampling-status">
      {waiting.length === 0 && <span class="muted">{done}</span>}
      {problem && <span role="alert">{describeProblem(problem)}</span>}
      {running.length > 0 && <Progress jobs={running} />}
      {waiting.length > 0 && (
        <button type="button" class="link" onClick={toggle}>
          {running.length > 0 ? 'Cancel resampling' : 'Resample for the missing intervals'}
        </button>
      )}
    </span>
  );
}
