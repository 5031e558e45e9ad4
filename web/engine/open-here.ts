import type { Settings } from '#core';
import { compiledCore } from './compile.ts';
import { instantiateCore } from './core.ts';
import type { Loaded, OnProgress } from './loaded.ts';
import { forwarding } from './questions.ts';
import { Session } from './session.ts';
import type { Input } from './sources/open-input.ts';

/** Loads inputs on the calling thread, in a core of their own, whose memory goes when the result does. */
export async function openHere(
  inputs: Input[],
  settings: Settings,
  onProgress: OnProgress = () => {},
): Promise<Loaded> {
  const session = new Session(await instantiateCore(await compiledCore()), settings);
  const outcome = await session.load(inputs, onProgress);
  if (outcome.state !== 'ready') return outcome;
  return {
    ...outcome,
    questions: forwarding((name, args) => session.ask(name, args)),
    close: () => session.close(),
  };
}
