import { expect, openPage } from '../support/index.js';
import { button } from '../support/overview.js';

export const slugs = [
  'four-outcomes',
  'accuracy',
  'precision-recall',
  'f1',
  'threshold',
  'pr-curve',
  'roc-auc',
  'roc-or-pr',
  'beyond-auc',
  'many-classes',
  'choosing-a-model',
  'luck',
];

export const settled = (page) =>
  expect(page.locator('main [aria-busy]')).toHaveAttribute('aria-busy', 'false');

export async function goToStep(page, step) {
  await page.getByRole('button', { name: new RegExp(`^Step ${step}:`) }).click();
  await settled(page);
}

export async function openLesson(page, slug, step = 1) {
  await openPage(page, `#/learn/${slug}`);
  await goToStep(page, step);
}

/** Follows a link without loading the page again, so that a loaded file stays. */
export const follow = (page, hash) => page.evaluate((to) => location.assign(to), hash);

export const slider = (page, name) => page.getByRole('slider', { name, exact: true });
export const slide = (page, name, value) => slider(page, name).fill(String(value));
export const press = (page, name) => button(page, name).click();
export const words = (page) => page.locator('.scene-words');

/** `figures` are the texts of the meters, by label. */
export async function expectMeters(page, figures) {
  for (const [label, text] of Object.entries(figures)) {
    const meter = page.locator('.meter').filter({ has: page.getByText(label, { exact: true }) });
    await expect(meter.locator('.meter-value')).toHaveText(text);
  }
}

/** Both the printed counts and the cases drawn in each cell's colour. */
export async function expectCells(page, { tp, fn, fp, tn }) {
  await expect(page.locator('.case-grid .drawing-count')).toHaveText([tp, fn, fp, tn].map(String));
  for (const [cell, count] of Object.entries({ tp, fn, fp, tn })) {
    await expect(page.locator(`.case-grid .token[fill*="--${cell}"]`)).toHaveCount(count);
  }
}
