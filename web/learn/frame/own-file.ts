import { signal } from '@preact/signals';
import { result } from '../../page/state.ts';
import type { Dial } from './dial.ts';
import type { Lesson } from './lesson.ts';
import type { Material } from './material.ts';

/** Whether lessons run on the loaded file where they can. It lasts from lesson to lesson. */
export const wantsOwnFile = signal(false);

export interface OwnFile {
  id: number;
  name: string;
  material: Material;
  dials: Record<string, Dial>;
}

/** The file in the evaluator, with the model and positive class chosen there, if it suits the lesson. */
export function ownFileFor({ file }: Lesson): OwnFile | undefined {
  if (!result.value) return undefined;
  const { id, inputs, questions, summary, view } = result.value;
  if (!file?.fits(summary, view.model)) return undefined;
  return {
    id,
    name: inputs.map(({ name }) => name).join(' and '),
    material: { ask: questions, view },
    dials: (file.dials?.(summary, view.model) ?? {}) as Record<string, Dial>,
  };
}
