import { readFile } from 'node:fs/promises';
import { drop, evaluate, expect, expectState, openPage, sample, test } from './support/index.js';
import { button, choose, csv, expectFigure, expectOutcomes } from './support/overview.js';

const pets = ['cat,0.9', 'cat,0.8', 'cat,0.3', 'dog,0.6', 'dog,0.2', 'dog,0.1', 'dog,0.15'];

test('asks which class a score belongs to, and one click answers', async ({ page }) => {
  await openPage(page);
  await drop(page, csv('pets.csv', 'actual,score', ...pets));
  await expectState(page, 'needs-choice');
  await expect(page.getByRole('combobox', { name: 'Role of actual' }).locator(':checked')).toHaveText(
    'Truth',
  );
  await page.locator('.notice-question').getByRole('button', { name: 'cat' }).click();
  await expectOutcomes(page, 2, 1, 1, 3);
  await expectFigure(page, 'ROC AUC', '0.917');

  await button(page, 'Change').click();
  await page.getByLabel('A high score means').fill('dog');
  await button(page, 'Evaluate').click();
  await expectFigure(page, 'ROC AUC', '0.083');
});

test('a question opens with its best guess selected', async ({ page }) => {
  await openPage(page);
  await drop(page, csv('pets.csv', 'actual,score', ...pets));
  await expect(page.locator('.notice-question .primary')).toHaveText('dog');
  await expect(page.getByLabel('A high score means')).toHaveValue('dog');
  await button(page, 'Evaluate').click();
  await expectOutcomes(page, 1, 3, 2, 1);
});

test('roles can be given to other columns', async ({ page }) => {
  await evaluate(
    page,
    csv('two.csv', 'y_true,y_pred,review,size', '1,1,0,2', '0,0,0,3', '1,0,1,5', '0,1,1,7'),
  );
  await expectOutcomes(page, 1, 1, 1, 1);
  await button(page, 'Change').click();
  await choose(page, 'Role of review', 'Truth');
  await choose(page, 'Role of size', 'Count');
  await button(page, 'Evaluate').click();
  await expectOutcomes(page, 7, 5, 2, 3);
  await expect(page.locator('.file-line')).toContainText('truth: review');
});

test('the way a file is written is shown, and can be overridden', async ({ page }) => {
  await evaluate(page, csv('export.csv', 'y_true;y_score', '1;0,9', '0;0,7', '1;0,4', '0;0,2'));
  await button(page, 'Change').click();
  await expect(page.getByRole('combobox', { name: 'Decimal mark' }).locator(':checked')).toHaveText(
    'Auto: Comma',
  );
  await choose(page, 'Delimiter', 'Tab');
  await expect(page.getByRole('combobox', { name: 'Role of y_true;y_score' })).toBeVisible();
  await choose(page, 'Delimiter', 'Semicolon');
  await expectFigure(page, 'ROC AUC', '0.750');
  await expect(page.getByRole('combobox', { name: 'Role of y_score' })).toBeVisible();
});

test('a note says what looks wrong, and its fix is one click', async ({ page }) => {
  const rows = Array.from(
    { length: 60 },
    (_, row) => `${Number(row % 10 === 0 ? row >= 30 : row < 30)},${(row + 20) / 100}`,
  );
  await evaluate(page, csv('reversed.csv', 'y_true,y_score', ...rows));
  await expectFigure(page, 'Accuracy', '10.0%');
  const notes = page.getByRole('region', { name: 'Notes' });
  await notes.getByRole('button').click();
  await expectFigure(page, 'Accuracy', '90.0%');
  await expect(notes).toHaveCount(0);
});

test('a note’s fix keeps the chosen model and positive class', async ({ page }) => {
  const rows = ['1,1,1,0.5', '1,1,0,1.5', '0,0,0,2.5', '0,0,1,3.5', '0,1,0,4.5'];
  await evaluate(page, csv('survey.csv', 'y_true,a_pred,b_pred,sample_weight', ...rows));
  await page.getByRole('combobox', { name: 'Model' }).selectOption({ index: 1 });
  await choose(page, 'Positive class', '0');
  await expectOutcomes(page, 2, 1, 1, 1);
  await button(page, 'Use as weights').click();
  await expectOutcomes(page, 7, 3.5, 1.5, 0.5);
});

test('reading the file again keeps its clusters', async ({ page }) => {
  await evaluate(page, await sample('screening'));
  await choose(page, 'Rows are', 'clustered by age');
  await page.getByText(/^Bootstrap: .*clusters/).waitFor();
  await button(page, 'Change').click();
  await button(page, 'Evaluate').click();
  await expect(button(page, 'Change')).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByLabel('Rows are').locator(':checked')).toHaveText('clustered by age');
});

test('the file with the truth can be changed', async ({ page }) => {
  const [first, second] = [csv('truth.csv', 'label', 1, 1, 1, 0), csv('model.csv', 'label', 1, 0, 0, 0)];
  await evaluate(page, first, second);
  await expectOutcomes(page, 1, 2, 0, 1);
  await button(page, 'Change').click();
  await choose(page, 'File with the truth', 'model.csv');
  await expectOutcomes(page, 1, 0, 2, 1);
});

test('the encoding can be overridden', async ({ page }) => {
  const content = Buffer.from('actual,predicted\n\xe4\xe0,\xe4\xe0\nno,no\nno,\xe4\xe0\n', 'latin1');
  await evaluate(page, { name: 'cyrillic.csv', content });
  await button(page, 'Change').click();
  await choose(page, 'Encoding', 'windows-1251');
  await expect(page.getByRole('columnheader', { name: 'да', exact: true })).toBeVisible();
});

test('a workbook asks for its sheet, and another can be chosen later', async ({ page }) => {
  const content = await readFile(new URL('../data/formats/two-tables.xlsx', import.meta.url));
  await openPage(page);
  await drop(page, { name: 'two-tables.xlsx', content });
  await page.locator('.notice-question .primary').click();
  await expectState(page, 'ready');
  const verdict = await page.locator('.lead').textContent();
  await button(page, 'Change').click();
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption({ index: 2 });
  await expect(page.locator('.lead')).not.toHaveText(verdict);
  await expectState(page, 'ready');
});

test('one of 20,000 columns can be found and used', async ({ page }) => {
  const wide = (last, cell) => `${Array.from({ length: 19_997 }, (_, index) => cell(index))},${last}`;
  const rows = ['1,1,1', '0,1,0', '1,0,1', '0,0,1'].map((last) => wide(last, () => 'x'));
  await evaluate(
    page,
    csv(
      'wide.csv',
      wide('y_true,y_pred,second look', (index) => `f${index}`),
      ...rows,
    ),
  );
  await button(page, 'Change').click();
  await button(page, 'In use').click();
  await choose(page, 'Role of y_pred', 'Not used');
  await button(page, 'All').click();
  await page.getByLabel('Find').fill('second');
  await choose(page, 'Role of second look', 'Predicted');
  await button(page, 'Evaluate').click();
  await expectOutcomes(page, 2, 0, 1, 1);
});
