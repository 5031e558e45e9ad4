import type { ComponentType } from 'preact';
import { Playground } from '../playground/playground.tsx';

/** A page of the course that is not a lesson, at `#/learn/SLUG`. */
export interface Tool {
  slug: string;
  title: string;
  /** One line, for the index. */
  about: string;
  View: ComponentType;
}

export const tools: readonly Tool[] = [
  {
    slug: 'playground',
    title: 'Playground',
    about: 'Shape a model with sliders, and see every view follow.',
    View: Playground,
  },
];
