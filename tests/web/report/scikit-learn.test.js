import { expect, test } from 'vitest';
import { toScikitLearn } from '../../../web/report/scikit-learn.ts';
import { csvOf, reportOf } from '../support/reports.js';

test('the layout with a long name, a class that is never predicted and a tie in rounding', async () => {
  const rows = [
    ['a rather long name', 'b'],
    ['b', 'b'],
    ...Array(6).fill(['c', 'b']),
    ...Array(10).fill(['c', 'c']),
  ];
  expect(toScikitLearn(await reportOf(csvOf([['y_true', 'y_pred'], ...rows])))).toBe(`\
                    precision    recall  f1-score   support

a rather long name       0.00      0.00      0.00         1
                 b       0.12      1.00      0.22         1
                 c       1.00      0.62      0.77        16

          accuracy                           0.61        18
         macro avg       0.38      0.54      0.33        18
      weighted avg       0.90      0.61      0.70        18
`);
});

test('the layout under weights', async () => {
  const report = await reportOf('y_true,y_pred,w\n1,1,0.5\n0,1,2\n0,0,1\n', { settings: { weight: 'w' } });
  expect(toScikitLearn(report)).toBe(`\
              precision    recall  f1-score   support

           0       1.00      0.33      0.50       3.0
           1       0.20      1.00      0.33       0.5

    accuracy                           0.43       3.5
   macro avg       0.60      0.67      0.42       3.5
weighted avg       0.89      0.43      0.48       3.5
`);
});
