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

/** Runs in the page: milliseconds from each move of a sweep there and back to its painted frame. */
async function sweep(slider) {
  const [min, max, step] = [slider.min, slider.max, slider.step].map(Number);
  const moves = Math.min(60, Math.round((max - min) / step));
  const times = [];
  for (let move = 0; move < 120; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.value = min + ((max - min) * Math.abs((move % (2 * moves)) - moves)) / moves;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    // A message posted during a frame arrives once that frame has been produced.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  return times;
}

export async function timeLessons() {
  const rows = [];
  for (const [address, name] of sliders) {
    const times = await withPage(
      (page) => page.getByRole('slider', { name }).evaluate(sweep),
      `#/learn/${address}&v=1`,
    );
    rows.push([address.split('?')[0], name, median(times).toFixed(1), quantile(times, 0.95).toFixed(1)]);
  }
  printTable(['page', 'slider', 'median ms', '95th percentile ms'], rows);
}
