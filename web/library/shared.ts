export type { Figure, Problem, Question, Settings } from '#core';
export { ProblemError } from '../engine/problem.ts';
export { ChoiceNeeded } from '../engine/ready.ts';
export { toJson } from '../report/json.ts';
export type { Report } from '../report/report.ts';
export type { Arrays, Options } from './evaluate.ts';
