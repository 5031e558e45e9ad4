import { card, expect, tile } from './index.js';

export const csv = (name, ...lines) => ({ name, content: `${lines.join('\n')}\n` });

/** The two-class matrix shows these, in the order TP, FN, FP, TN. */
export const expectOutcomes = (page, ...cells) =>
  expect(card(page, 'Confusion matrix').locator('[data-outcome] .matrix-value')).toHaveText(
    cells.map(String),
  );

export const expectFigure = (page, label, text) =>
  expect(tile(page, label).locator('.tile-value')).toHaveText(text);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const thresholdSlider = (page) => page.getByRole('slider', { name: 'Threshold' });
export const thresholdField = (page) => page.getByRole('textbox', { name: 'Threshold' });

export const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** Of `classes` classes with four rows each, the last row of each is taken for the next class. */
export function manyClasses(classes) {
  const name = (index) => `class ${index % classes}`;
  const rows = Array.from({ length: 4 * classes }, (_, row) => `${name(row >> 2)},${name((row + 1) >> 2)}`);
  return { name: 'many.csv', content: ['actual,predicted', ...rows].join('\n') };
}
