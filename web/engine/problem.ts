import type { Cause, Problem } from '#core';

/** One or two sentences: where, what, and what to do. */
export function describeProblem({ file, line, column, message, remedy }: Problem): string {
  const place = [file, line && `line ${line}`, column && `column "${column}"`].filter(Boolean).join(', ');
  return [place && `${place}:`, message, remedy].filter(Boolean).join(' ');
}

export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}

export function fail(cause: Cause, message: string, remedy?: string): never {
  throw new ProblemError({ cause, message, remedy });
}

export type Succeeded<T> = Exclude<T, { failed: Problem }>;

/** Throws if a call into the core failed. */
export function unwrap<T>(result: T): Succeeded<T> {
  if (result instanceof Object && 'failed' in result) throw new ProblemError(result.failed as Problem);
  return result as Succeeded<T>;
}

/** What to tell the user about anything that was thrown. */
export function toProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (/out of memory|allocation failed/i.test(message)) {
    return {
      cause: 'out_of_memory',
      message: 'There is not enough memory for this file.',
      remedy: 'Evaluate fewer models at once, or turn the rows into a count table.',
    };
  }
  if (name === 'NotReadableError' || name === 'NotFoundError') {
    return {
      cause: 'unreadable',
      message: 'The file has changed or moved since it was opened.',
      remedy: 'Open it again.',
    };
  }
  return { cause: 'unreadable', message: `The evaluation stopped: ${message}` };
}

/** For `catch`: gives a library's error a cause and a remedy. */
export function rethrowAs(cause: Cause, message: string, remedy: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof ProblemError || error instanceof DOMException) throw error;
    if (toProblem(error).cause === 'out_of_memory') throw error;
    return fail(cause, `${message} (${error instanceof Error ? error.message : error}).`, remedy);
  };
}

/** Names the file in any problem that `job` has. */
export async function inFile<T>(file: string, job: Promise<T>): Promise<T> {
  try {
    return await job;
  } catch (error) {
    const problem = toProblem(error);
    throw new ProblemError({ ...problem, file: problem.file ?? file });
  }
}
