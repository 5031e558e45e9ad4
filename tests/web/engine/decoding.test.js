import { describe, expect, test } from 'vitest';
import { open } from '../support/engine.js';

test('the first accent may come late in a large Windows file', async () => {
  const text = `actual,predicted\n${'tea,tea\nwater,tea\n'.repeat(100_000)}café crème,tea\n${'tea,tea\n'.repeat(9000)}`;
  const { questions } = await open(Buffer.from(text, 'latin1'));
  expect((await questions.summary({})).classes).toEqual(['café crème', 'tea', 'water']);
});

test('a single accent in UTF-8 stays UTF-8', async () => {
  const { questions } = await open('actual,predicted\na ñ de la que,b\nb,b\nc,c\n');
  expect((await questions.summary({})).classes).toContain('a ñ de la que');
});

test('a named encoding is used', async () => {
  const { questions } = await open(Buffer.from('actual,predicted\n\x80 5,b\nb,b\nc,c\n', 'latin1'), {
    encoding: 'windows-1252',
  });
  expect((await questions.summary({})).classes).toContain('€ 5');
});

test('a named encoding is used even where the bytes could be UTF-8', async () => {
  const { questions } = await open(Buffer.from('actual,predicted\n\xc5\xae,b\nb,b\nc,c\n', 'latin1'), {
    encoding: 'gbk',
  });
  expect((await questions.summary({})).classes).toContain('女');
});

test('labels never become one class for want of the right encoding', async () => {
  const file = Buffer.from('actual,predicted\ncaf\xe9,caf\xe8\nb,b\nc,c\n', 'latin1');
  const { problem } = await open(file, { encoding: 'utf-8' });
  expect(problem.message).toMatch(/Different labels read as "caf\uFFFD"/);
  expect(problem.remedy).toContain('--encoding');
});

test('an accent far into a long label is found, and a long run of UTF-8 stays UTF-8', async () => {
  for (const label of [
    `${'word '.repeat(1000)}é`,
    ...['', 'a', 'ab'].map((start) => `é${start}${'猫'.repeat(2000)}`),
  ]) {
    const { questions } = await open(`actual,predicted\n${label},b\nb,b\nc,c\n`);
    expect((await questions.summary({})).classes).toContain(label);
  }
});

describe('a file in Windows-1252 beside one in Unicode', () => {
  /** Every other id has the accent, and the predictions come in the opposite order. */
  function pair(word, encoding = 'utf8') {
    const rows = Array.from({ length: 40 }, (_, row) => [
      `${row % 2 ? word : 'x'}${row}`,
      Number(row % 3 === 0),
    ]);
    const scores = rows.toReversed().map(([id, label], row) => `${id},${label / 2 + (row + 1) / 100}\n`);
    return [
      Buffer.from(`id,y_true\n${rows.map((row) => `${row}\n`).join('')}`, 'latin1'),
      Buffer.from(`\ufeffid,y_score\n${scores.join('')}`, encoding),
    ];
  }

  async function expectJoined({ questions }) {
    const { rows, notes, models } = await questions.summary({});
    expect([rows.used, notes, models[0].metrics.accuracy.value]).toEqual([40, [], 1]);
  }

  test.each(['Müller_', 'café-', 'Søren '])('ids like %s match', async (word) =>
    expectJoined(await open(pair(word))),
  );

  test.each([
    ['niño', 'utf8'],
    ['é', 'utf8'],
    ['niño', 'utf16le'],
  ])('ids like %s, whose code page is mistaken, are asked about beside %s', async (word, encoding) => {
    const { question } = await open(pair(word, encoding));
    expect(question.choices[0].option).toBe('--code-page windows-1252');
    await expectJoined(await open(pair(word, encoding), question.choices[0].settings));
  });

  test('so are labels', async () => {
    const files = [Buffer.from('y_true\né1\né2\né3\n', 'latin1'), 'y_pred\né1\né2\né2\n'];
    const { question } = await open(files);
    expect(question.message).toMatch(/"file1" is not in UTF-8.* but no "é", unlike "file2"/);
    const { questions } = await open(files, question.choices[0].settings);
    expect((await questions.summary({})).classes).toEqual(['é1', 'é2', 'é3']);
  });
});
