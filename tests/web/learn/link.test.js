import { expect, test } from 'vitest';
import { numberField, readQuery, textField, writeQuery } from '../../../web/learn/frame/link.ts';

const fields = {
  step: numberField({ start: 1, min: 1, max: 5, step: 1 }),
  threshold: numberField({ start: 0.5, min: 0, max: 1, step: 0.01 }),
  name: textField('dog', 20),
};
const start = { step: 1, threshold: 0.5, name: 'dog' };

test('a link gives back its state exactly', () => {
  const state = { step: 4, threshold: 0.1 + 0.2, name: 'a&b=c? #ü%+' };
  expect(readQuery(writeQuery(state), fields)).toEqual({ state });
});

test('settings that a link lacks keep their start', () => {
  expect(readQuery('', fields)).toEqual({ state: start });
  expect(readQuery('step=2&v=1', fields)).toEqual({ state: { ...start, step: 2 } });
});

test('a link is damaged wherever it is cut', () => {
  const query = writeQuery({ step: 4, threshold: 0.172, name: 'cat' });
  for (let length = 1; length < query.length; length++) {
    expect(readQuery(query.slice(0, length), fields)).toEqual({
      state: start,
      problem: expect.stringContaining('damaged'),
    });
  }
});

test.each([
  'step=6',
  'step=1.5',
  'step=',
  'threshold=NaN',
  'threshold=%',
  'constructor=1',
  `name=${'x'.repeat(21)}`,
])('%s is damage', (setting) => {
  expect(readQuery(`${setting}&v=1`, fields).problem).toContain('damaged');
});

test('a link of a later format is known as such', () => {
  expect(readQuery('anything=else&v=2', fields)).toEqual({
    state: start,
    problem: expect.stringContaining('newer'),
  });
});
