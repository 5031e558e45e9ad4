import { drop, evaluate, expect, expectState, openPage, sample, test } from './support/index.js';
import { button, csv, expectFigure, expectOutcomes, thresholdSlider } from './support/overview.js';

const biopsies = await sample('breast-cancer');
const asInput = ({ name, content }) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
const truth = csv('truth.csv', 'id,label', 'a,1', 'b,0', 'c,1', 'd,0', 'e,1');
const predictions = csv('submission.csv', 'id,prediction', 'e,1', 'd,1', 'c,0', 'b,0', 'a,1');

/** Keeps the page's workers in `window.workers`, and while `window.stalled` lets no message reach them. */
const watchWorkers = (page) =>
  page.addInitScript(() => {
    window.workers = new Set();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      window.workers.add(this);
      if (!window.stalled) postMessage.apply(this, message);
    };
  });

test('is ready only once the matrix and the curves are drawn', async ({ page }) => {
  await openPage(page);
  await expectState(page, 'empty');
  await page.evaluate(() => {
    const main = document.querySelector('main');
    const isInked = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    new MutationObserver(() => {
      if (main.dataset.state !== 'ready') return;
      window.whenReady ??= [
        main.querySelectorAll('[data-outcome]').length,
        ...[...main.querySelectorAll('canvas')].map(isInked),
      ];
    }).observe(main, { attributes: true });
  });
  await page.locator('input[type=file]').first().setInputFiles(asInput(biopsies));
  await expectState(page, 'ready');
  expect(await page.evaluate(() => window.whenReady)).toEqual([4, true, true, true]);
});

test('works when served under a sub-path', async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole('button', { name: 'Breast cancer' }).click();
  await expectOutcomes(page, 39, 4, 1, 70);
});

test('takes cells pasted from a spreadsheet, and rows typed on the start screen', async ({ page }) => {
  await openPage(page);
  await button(page, 'Evaluate these rows').click();
  await expectOutcomes(page, 1, 0, 1, 1);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Actual\tPredicted\r\nyes\tyes\r\nyes\tno\r\nyes\tno\r\nno\tno\r\n');
    clipboardData.items.add(new File(['a picture of the cells'], 'image.png'));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expectOutcomes(page, 1, 2, 0, 1);
});

test('joins two files that are dropped together', async ({ page }) => {
  await evaluate(page, truth, predictions);
  await expectOutcomes(page, 2, 1, 1, 1);
});

test('a truth file can be added to predictions that were dropped alone', async ({ page }) => {
  await openPage(page);
  await drop(page, predictions);
  const [dialog] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Add a file' }).click(),
  ]);
  await dialog.setFiles(asInput(truth));
  await expectOutcomes(page, 2, 1, 1, 1);
});

test('two files that are dropped one after the other can be evaluated together', async ({ page }) => {
  await openPage(page);
  await drop(page, predictions);
  await button(page, 'Back to the start').waitFor();
  await drop(page, truth);
  await button(page, 'Evaluate together with submission.csv').click();
  await expectOutcomes(page, 2, 1, 1, 1);
});

test('a file that could not be read is not offered as a companion', async ({ page }) => {
  await openPage(page);
  await drop(page, csv('broken.csv', 'y_true,y_pred', '1,1', '0,"0', '1,0'));
  await expectState(page, 'error');
  await drop(page, csv('grades.csv', 'truth,score', '1,0.1', '2,0.6', '1,0.7', '2,0.9'));
  await expectState(page, 'needs-choice');
  await expect(button(page, 'Evaluate together with broken.csv')).toHaveCount(0);
});

test('an error gives its line and cause, and keeps the previous result within reach', async ({ page }) => {
  await evaluate(page, biopsies);
  await drop(page, csv('broken.csv', 'y_true,y_pred', '1,1', '0,"0', '1,0'));
  await expectState(page, 'error');
  await expect(page.getByRole('alert')).toContainText(/line 3.*quote.*use “Quotes: None”/);
  await button(page, 'Back to the result of breast-cancer.csv').click();
  await expectState(page, 'ready');
  await thresholdSlider(page).fill('0.1');
  await expectOutcomes(page, 43, 0, 7, 64);
});

test('a load shows progress, and cancelling it brings back the previous result', async ({ page }) => {
  await watchWorkers(page);
  await evaluate(page, biopsies);
  await page.evaluate('window.stalled = true');
  await drop(page, await sample('digits'));
  await expectState(page, 'loading');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('.tile')).toHaveCount(0);
  await button(page, 'Cancel').click();
  await expectOutcomes(page, 39, 4, 1, 70);
});

test('the start screen stays while a first file is read, and after it is cancelled', async ({ page }) => {
  await watchWorkers(page);
  await openPage(page);
  await page.getByLabel('What a file looks like').fill('kept');
  await page.evaluate('window.stalled = true');
  await drop(page, biopsies);
  await button(page, 'Cancel').click();
  await expectState(page, 'empty');
  await expect(page.getByLabel('What a file looks like')).toHaveValue('kept');
});

test('a second file that comes while the first loads is the only one shown', async ({ page }) => {
  await openPage(page);
  await page.evaluate(() => {
    window.titles = new Set();
    const main = document.querySelector('main');
    const note = () =>
      main.dataset.state === 'ready' && window.titles.add(main.querySelector('h1').textContent);
    new MutationObserver(note).observe(main, { subtree: true, childList: true, characterData: true });
    for (const [name, rows] of [
      ['first.csv', '1,1\n0,0\n'],
      ['second.csv', '1,0\n0,0\n'.repeat(200_000)],
    ]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`y_true,y_pred\n${rows}`], name));
      main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }
  });
  await expectFigure(page, 'Accuracy', '50.0%');
  expect(await page.evaluate(() => [...window.titles])).toEqual(['second.csv']);
});

test('a lost worker gives a message, and the file can be read again', async ({ page }) => {
  await watchWorkers(page);
  await evaluate(page, biopsies);
  await page.evaluate(() => {
    for (const worker of window.workers) worker.dispatchEvent(new ErrorEvent('error'));
  });
  await thresholdSlider(page).fill('0.1');
  await expect(page.getByRole('alert')).toContainText('stopped');
  await button(page, 'Try again').click();
  await expectOutcomes(page, 39, 4, 1, 70);
});

test('running out of memory gives a message, and the next file works', async ({ page }) => {
  await openPage(page);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError('Maximum memory size exceeded');
      };
    });
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['y_true,y_score\n', '1,0.7\n0,0.2\n'.repeat(3_000_000)], 'large.csv'));
    document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('not enough memory');
  await drop(page, biopsies);
  await expectOutcomes(page, 39, 4, 1, 70);
});
