import type { Lesson } from '../frame/lesson.ts';
import { accuracy } from './accuracy.tsx';
import { beyondAuc } from './beyond-auc.tsx';
import { choosingAModel } from './choosing-a-model.tsx';
import { f1 } from './f1.tsx';
import { fourOutcomes } from './four-outcomes.tsx';
import { luck } from './luck.tsx';
import { manyClasses } from './many-classes.tsx';
import { prCurve } from './pr-curve.tsx';
import { precisionRecall } from './precision-recall.tsx';
import { rocAuc } from './roc-auc.tsx';
import { rocOrPr } from './roc-or-pr.tsx';
import { threshold } from './threshold.tsx';

export const parts: readonly { title: string; lessons: readonly Lesson[] }[] = [
  { title: 'Counting right and wrong', lessons: [fourOutcomes, accuracy, precisionRecall, f1] },
  { title: 'Scores and curves', lessons: [threshold, prCurve, rocAuc, rocOrPr] },
  { title: 'Judging real models', lessons: [beyondAuc, manyClasses, choosingAModel, luck] },
];

export const lessons = parts.flatMap((part) => part.lessons);
