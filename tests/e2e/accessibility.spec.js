import {
  drop,
  expect,
  expectAccessible,
  expectState,
  openPage,
  sample,
  test,
  tile,
} from './support/index.js';
import { looks } from './support/looks.js';
import { button, csv, expectFigure, expectOutcomes, manyClasses } from './support/overview.js';

for (const [name, look] of Object.entries(looks)) {
  test.describe(name, () => {
    test.use(look);

    test('the start screen, a question and an error are accessible', async ({ page }) => {
      await openPage(page);
      await expectAccessible(page);
      await drop(page, csv('pets.csv', 'actual,score', 'cat,0.9', 'dog,0.6', 'cat,0.3', 'dog,0.2'));
      await expectState(page, 'needs-choice');
      await expectAccessible(page);
      await drop(page, { name: 'empty.csv', content: '' });
      await expectState(page, 'error');
      await expectAccessible(page);
    });

    test('the overview is accessible for every kind of data', async ({ page }) => {
      await openPage(page);
      await drop(page, await sample('seven-classifiers'));
      await page.getByRole('button', { name: /^All \d+ figures/ }).click();
      await tile(page, 'Recall').click();
      await expectAccessible(page);
      await drop(page, await sample('digits'));
      await expectFigure(page, 'Accuracy', '88.3%');
      await expectAccessible(page);
      await drop(page, manyClasses(40));
      await expectFigure(page, 'Accuracy', '75.0%');
      await expectAccessible(page);
    });
  });
}

test('the whole job can be done by keyboard', async ({ page }) => {
  const tabTo = async (target) => {
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  const dialog = page.waitForEvent('filechooser');
  await openPage(page);
  await tabTo(button(page, 'Choose files'));
  await page.keyboard.press('Enter');
  await (await dialog).setFiles('web/samples/breast-cancer.csv');
  await expectState(page, 'ready');
  await expect(page.locator('main')).toBeFocused();

  await tabTo(button(page, 'Best F1'));
  await page.keyboard.press('Enter');
  await expectOutcomes(page, 43, 0, 2, 69);
  await tabTo(button(page, '43 TP'));
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('tab', { name: 'Rows' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Overview' })).toHaveAttribute('aria-selected', 'true');
});
