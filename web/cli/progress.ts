import type { OnProgress } from '../engine/loaded.ts';

const quietMilliseconds = 200;

/** Runs a job with a line on standard error that shows how far it is, if that is a terminal and the job is slow. */
export async function withProgress<T>(
  label: string,
  job: (onProgress: OnProgress) => Promise<T>,
): Promise<T> {
  let last = performance.now();
  let shown = false;
  try {
    return await job((share) => {
      if (!process.stderr.isTTY || performance.now() - last < quietMilliseconds) return;
      last = performance.now();
      shown = true;
      process.stderr.write(`\r${label} ${Math.floor(share * 100)}%`);
    });
  } finally {
    if (shown) process.stderr.write('\r\x1b[K');
  }
}
