import type { ComponentChildren } from 'preact';
import type { Summary } from '#core';
import { mapValues } from '../map-values.ts';
import type { Dial } from './dial.ts';
import type { Material } from './material.ts';
import type { QuestionProps } from './question.tsx';

export type Values<Name extends string = string> = Record<Name, number>;

/** What a step is drawn from. */
export interface Stage<Name extends string = string> {
  at: Values<Name>;
  set(changes: Partial<Values<Name>>): void;
  /** The learner's own file, when the lesson runs on it. */
  file?: Material;
}

interface Scene {
  text: ComponentChildren;
  figure: ComponentChildren;
  /** What will happen when a dial moves? It must not depend on the dials. */
  guess?: QuestionProps;
}

export interface Step<Name extends string = string> {
  title: string;
  /** The dials on show. */
  controls: readonly Name[];
  /** Where dials stand on entering the step, if not at their own start. */
  start?: Partial<Values<Name>>;
  /** Where they stand on paper, which should show what moving them would have shown. */
  printed?: Partial<Values<Name>>;
  /** The one sentence to keep. */
  keep: string;
  usesFile?: boolean;
  show(stage: Stage<Name>): Scene | Promise<Scene>;
}

interface FileUse<Name extends string = string> {
  /** Completes "This step can run on your own file if it has ...". */
  needs: string;
  fits(summary: Summary, model: number): boolean;
  /** The dials whose range depends on the file. */
  dials?(summary: Summary, model: number): Partial<Record<Name, Dial>>;
}

export interface Lesson<Name extends string = string> {
  slug: string;
  title: string;
  /** One line, for the index. */
  about: string;
  /** Whose data it uses. */
  credit?: string;
  /** Their names are in links, so they must stay. */
  dials: Record<Name, Dial>;
  file?: FileUse<NoInfer<Name>>;
  steps: readonly Step<NoInfer<Name>>[];
  question(): QuestionProps | Promise<QuestionProps>;
}

/** Checks a lesson's steps against the names of its dials. */
export function defineLesson<Name extends string>(lesson: Lesson<Name>): Lesson {
  return lesson as Lesson;
}

export function startOf(lesson: Lesson, step: Step | undefined): Values {
  return { ...mapValues(lesson.dials, (dial) => dial.start), ...(step?.start as Values | undefined) };
}
