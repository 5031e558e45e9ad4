import type { ComponentType } from 'preact';
import { Glossary } from './glossary/glossary.tsx';
import { TypeAMatrix } from './matrix/type-a-matrix.tsx';
import { Playground } from './playground/playground.tsx';
import { Practice } from './practice/practice.tsx';
import { WhichMetric } from './which-metric/which-metric.tsx';

/** A page of the course that is not a lesson, at `#/learn/SLUG`. */
interface Tool {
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
  {
    slug: 'matrix',
    title: 'Type a matrix',
    about: 'Every figure, from the counts in a paper or a book.',
    View: TypeAMatrix,
  },
  {
    slug: 'which-metric',
    title: 'Which metric do I need?',
    about: 'A few questions, and a recommendation.',
    View: WhichMetric,
  },
  {
    slug: 'practice',
    title: 'Practice',
    about: 'Matrices to work out, on screen or on paper.',
    View: Practice,
  },
  {
    slug: 'glossary',
    title: 'Glossary',
    about: 'Each term, its other names and its scikit-learn call.',
    View: Glossary,
  },
];
