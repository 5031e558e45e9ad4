import { evaluate, expect, openTab, sample, test } from './support/index.js';
import { expectAccessibleEverywhere } from './support/looks.js';

const lessonsByTab = {
  Threshold: { Recall: 'precision-recall', NPV: 'four-outcomes', Flagged: 'threshold' },
  Calibration: { ECE: 'beyond-auc', Slope: 'beyond-auc' },
  Compare: { F1: 'f1', 'Log loss': 'beyond-auc' },
  Groups: { Accuracy: 'accuracy', Recall: 'precision-recall' },
};

for (const [tab, lessons] of Object.entries(lessonsByTab)) {
  test(`the figures of ${tab} link to their lessons`, async ({ page }) => {
    await evaluate(page, await sample('seven-classifiers'));
    await page.getByLabel('Model', { exact: true }).selectOption({ label: 'logistic' });
    await openTab(page, tab);
    for (const [name, slug] of Object.entries(lessons)) {
      await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute('href', `#/learn/${slug}`);
    }
    await expect(page.locator('.tile:visible:not(:has(a))')).toHaveCount(0);
    await expectAccessibleEverywhere(page);
  });
}
