import { withPage } from './browser.js';
import { median, printTable, quantile } from './statistics.js';

/** The slider that makes most work on each page, and the address that shows it. */
const sliders = [
  ['four-outcomes?step=2', 'Dogs called cat'],
  ['accuracy?step=3', 'Patients who are ill'],
  ['precision-recall?step=4', 'How sure'],
  ['f1?step=3', 'Beta'],
  ['threshold?step=1', 'Threshold'],
  ['pr-curve?step=4', 'Prevalence'],
  ['roc-auc?step=3', 'Separation'],
  ['roc-or-pr?step=1', 'Prevalence'],
  ['beyond-auc?step=1', 'Stretch'],
  ['many-classes?step=3', 'Digit'],
  ['choosing-a-model?step=1', 'Model'],
  ['luck?step=4', 'Cases in each'],
  ['playground?seed=1', 'Threshold'],
  ['playground?seed=1', 'Separation'],
  ['playground?seed=1', 'Sample size'],
];

export async function timeLessons() {
  const rows = [];
  for (const [address, name] of sliders) {
    const times = await withPage(
      (page) => page.getByRole('slider', { name }).evaluate((slider) => stopwatch.moves(slider, 120)),
      `#/learn/${address}&v=1`,
    );
    rows.push([address.split('?')[0], name, median(times).toFixed(1), quantile(times, 0.95).toFixed(1)]);
  }
  printTable(['page', 'slider', 'median ms', '95th percentile ms'], rows);
}
