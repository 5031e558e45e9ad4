import type { Core, Evaluation } from '#core';
import { compiledCore } from './compile.ts';
import { instantiateCore } from './core.ts';
import type { Succeeded } from './problem.ts';
import { type Answers, callCore, forwarding } from './questions.ts';

const keptEvaluations = 16;

/** The core on the calling thread, for small data that must answer within a frame. Files go to workers. */
export const core: Core = await instantiateCore(await compiledCore());

type Maker = {
  [Name in keyof Core]: Succeeded<ReturnType<Core[Name]>> extends Evaluation ? Name : never;
}[keyof Core];

const recent = new Map<string, Evaluation>();

/** Answers about the evaluation that a function of the core makes, such as a simulation or a typed matrix. */
export function examine<Name extends Maker>(maker: Name, ...recipe: Parameters<Core[Name]>): Answers {
  const key = JSON.stringify([maker, recipe]);
  return forwarding((question, args) => {
    const evaluation = recent.get(key) ?? (callCore(core, maker, recipe) as Evaluation);
    recent.delete(key);
    recent.set(key, evaluation);
    for (const [oldKey, old] of [...recent].slice(0, -keptEvaluations)) {
      recent.delete(oldKey);
      old.delete();
    }
    return callCore(core, question, [evaluation, ...args]);
  });
}
