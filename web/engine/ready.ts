import type { Question } from '#core';
import type { Loaded, Ready } from './loaded.ts';
import { ProblemError } from './problem.ts';

/** The input does not settle something. Each of `question.choices` holds settings that would. */
export class ChoiceNeeded extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(`${question.message} Settle it with ${question.option}.`);
    this.question = question;
  }
}

/** For callers that have nobody to ask. */
export function readyOrThrow(loaded: Loaded): Ready {
  if (loaded.state === 'error') throw new ProblemError(loaded.problem);
  if (loaded.state === 'needs-choice') throw new ChoiceNeeded(loaded.question);
  return loaded;
}
