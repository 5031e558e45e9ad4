type Job = () => Promise<void>;

/** Runs jobs in turn, and of those that had to wait only the newest, so that a drag never builds a queue. */
export function oneAtATime(): (job: Job) => void {
  let running = false;
  let waiting: Job | undefined;
  const start = (job: Job) => {
    waiting = running ? job : undefined;
    if (running) return;
    running = true;
    void job().finally(() => {
      running = false;
      if (waiting) start(waiting);
    });
  };
  return start;
}
