import { expect, test } from 'vitest';
import { parseBinning, parseConditions, parseGoal } from '../../../web/cli/decision-options.ts';

test.each([
  ['f1', 'f1', 0],
  ['F0.5', 'f_beta', 0.5],
  ['Recall >= 0.9', 'recall', 0.9],
  ['sensitivity>=99.9%', 'recall', 0.999],
  ['specificity>=.95', 'specificity', 0.95],
  ['top=100', 'top_k', 100],
  ['cost', 'cost', 0],
])('the goal %s is read', (text, aim, value) => {
  expect(parseGoal(text)).toEqual({ aim, value });
});

test('costs, a prevalence and bins are read', () => {
  expect(parseConditions({ costs: '5:0.5', prevalence: '0.7%' })).toEqual({
    miss_cost: 5,
    false_alarm_cost: 0.5,
    prevalence: 0.007,
  });
  expect(parseBinning('15:equal-count')).toEqual({ kind: 'equal_count', bins: 15 });
});

test('what can’t be read is named', () => {
  expect(() => parseGoal('recall<=0.9')).toThrow('"recall<=0.9" is not a way to choose');
  expect(() => parseConditions({ costs: '5' })).toThrow('as in 5:1');
  expect(() => parseConditions({ prevalence: 'rare' })).toThrow('"rare"');
  expect(() => parseBinning('ten')).toThrow('"ten"');
});
