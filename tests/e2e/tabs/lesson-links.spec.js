import { evaluate, expect, expectAccessible, openTab, sample, test } from '../support/index.js';
import { choose } from '../support/overview.js';

const lessonsByTab = {
  Threshold: { Recall: 'precision-recall', NPV: 'four-outcomes', Flagged: 'threshold' },
  Calibration: { ECE: 'beyond-auc', Slope: 'beyond-auc' },
  Compare: { F1: 'f1', 'Log loss': 'beyond-auc' },
  Groups: { Accuracy: 'accuracy', Recall: 'precision-recall' },
};

test('the figures of every tab link to their lessons', async ({ page }) => {
  await evaluate(page, await sample('seven-classifiers'));
  await choose(page, 'Model', 'logistic');
  for (const [tab, lessons] of Object.entries(lessonsByTab)) {
    await openTab(page, tab);
    for (const [name, slug] of Object.entries(lessons)) {
      await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute('href', `#/learn/${slug}`);
    }
    await expect(page.locator('.tile:visible:not(:has(a))')).toHaveCount(0);
    await expectAccessible(page);
  }
});
