import { describe, expect, test } from 'vitest';
import { toHtml } from '../../../web/report/html.ts';
import { toJson } from '../../../web/report/json.ts';
import { toMarkdown } from '../../../web/report/markdown.ts';
import { columnsOf } from '../../../web/report/plain-text.ts';
import { toScikitLearn } from '../../../web/report/scikit-learn.ts';
import { toText } from '../../../web/report/text.ts';
import { samples } from '../../../web/samples/samples.ts';
import { csvOf, reportOf } from '../support/reports.js';

const everything = {
  goal: { aim: 'recall', value: 0.9 },
  conditions: { prevalence: 0.02, miss_cost: 5 },
  binning: { kind: 'equal_count', bins: 5 },
  group: { column: 'sex' },
  bootstrap: { resamples: 200, seed: 7 },
};
const plain = await reportOf(samples.breastCancer.text);
const full = await reportOf(samples.sevenClassifiers.text, everything);
const digits = await reportOf(samples.digits.text);

const methodsOf = (report) => toMarkdown(report).split('## Methods')[1];

describe('every rendering', () => {
  test.each([toText, toMarkdown, toHtml])('%o gives the result and every analysis', (render) => {
    expect(render(plain)).toContain('Finds 39 of 43 malignant cases');
    expect(render(plain)).toContain('78.4–96.3%');
    const titles = [
      'Differences from the leading model',
      'New data',
      'At a prevalence of 2.0%',
      'Operating points',
      'Net benefit',
      'Slope',
      'Bins',
      'Figures by sex',
    ];
    for (const title of titles) expect(render(full)).toContain(title);
    for (const report of [plain, full, digits]) expect(render(report)).not.toMatch(/NaN|\[object|\bnull\b/);
  });

  const [markup, escapes] = ['<img src=x onerror=alert(1)>|[a](http://x)', '\u001b[31m\u009b2J\u202eevil'];
  const rows = Array.from({ length: 40 }, (_, row) => [
    row % 2 ? markup : escapes,
    row / 40,
    (row % 7) / 7,
    row % 3 ? markup : escapes,
  ]);
  const hostile = () =>
    reportOf(
      csvOf([['truth', `a${markup}`, `b${escapes}`, markup], ...rows]),
      {
        ...everything,
        group: { column: '4' },
        settings: { truth: ['1'], score: ['2', '3'], positive: markup, score_class: markup },
      },
      `${markup}${escapes}.csv`,
    );

  test('keeps hostile names as text', async () => {
    const report = await hostile();
    for (const render of [toText, toMarkdown, toHtml, toJson, toScikitLearn]) {
      expect(render(report).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(render(report)).toContain('u001b');
    }
    expect(JSON.parse(toJson(report)).classes).toEqual(report.classes);
    expect(toHtml(report)).not.toContain('<img');
    expect(toHtml(report)).toContain('&lt;img src=x onerror=alert(1)&gt;');
    expect(toMarkdown(report)).not.toMatch(/(?<!\\)[<[]|http:/);
  });

  test.each([60, 80, 100])('the text fits %i columns', async (columns) => {
    for (const report of [plain, full, digits, await hostile()]) {
      expect(
        toText(report, columns)
          .split('\n')
          .filter((line) => columnsOf(line) > columns),
      ).toEqual([]);
    }
  });
});

describe('the HTML report', () => {
  test('draws its figures as SVG with real text, without a browser', () => {
    const html = toHtml(plain);
    const titles = [...html.matchAll(/<svg[^>]*>\s*<title>(.*?)</g)].map(([, title]) => title);
    expect(titles).toEqual(
      expect.arrayContaining([
        'Confusion matrix',
        'ROC curve',
        'Precision-recall curve',
        'Reliability diagram',
      ]),
    );
    expect(html).toMatch(/<text[^>]*>False positive rate<\/text>/);
    expect(html).not.toMatch(/<script|<image|src=|href=/);
  });

  test('gives each clip its own id', () => {
    const ids = [...toHtml(full).matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
    expect(ids.length).toBeGreaterThan(10);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describe('the methods name what was computed, and nothing else', () => {
  test('of one model with scores', () => {
    expect(methodsOf(plain)).toMatch(/114 rows.*score of 0.5 or more predicted “malignant”.*Wilson.*DeLong/);
    expect(methodsOf(plain)).not.toMatch(/bootstrap|McNemar|Holm|prevalence|weighted/);
  });

  test('of every analysis', () => {
    const phrases = [
      '200 resamples, seed 7',
      'McNemar',
      'over the 21 pairs',
      'out of bag',
      'prevalence of 2.0%',
      '5 bins of equal count',
      '2 groups of “sex”',
    ];
    for (const phrase of phrases) expect(methodsOf(full)).toContain(phrase);
  });

  test('of weighted labels', async () => {
    const report = await reportOf('y_true,y_pred,w\n1,1,0.5\n0,1,2\n0,0,1\n,0,1\n', {
      settings: { weight: 'w' },
    });
    expect(methodsOf(report)).toMatch(/1 was left out. Rows were weighted.*taken as given.*No intervals/);
    expect(methodsOf(report)).not.toMatch(/Wilson|ROC|Calibration/);
  });
});
