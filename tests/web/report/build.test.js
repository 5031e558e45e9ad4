import { describe, expect, test } from 'vitest';
import { fromJson, toJson } from '../../../web/report/json.ts';
import { samples } from '../../../web/samples/samples.ts';
import { stored } from '../support/engine.js';
import { reportOf } from '../support/reports.js';

const { breastCancer, digits, screening, sevenClassifiers } = samples;
/** Never made anew: it stands for the reports that people have saved. */
const fixture = String(stored('reports/format-1.json'));

/** Every path to a value, with the places in lists left out. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? path : `${path}.${key}`),
  );
}

describe('the document', () => {
  test.each(Object.values(samples))(
    'the sample $title needs no setting and gives no note',
    async ({ text }) => {
      expect((await reportOf(text)).notes).toEqual([]);
    },
  );

  test('has the fields that scripts rely on', async () => {
    const report = JSON.parse(toJson(await reportOf(breastCancer.text)));
    expect(report).toMatchObject({
      format: 1,
      task: 'binary',
      rows: { read: 114, used: 114 },
      classes: ['benign', 'malignant'],
      positive: 'malignant',
      inputs: [{ name: 'test.csv', size: breastCancer.text.length }],
      comparisons: [],
    });
    const [{ confusion, metrics, thresholds, calibration, curves }] = report.models;
    expect(confusion).toEqual([
      [70, 1],
      [4, 39],
    ]);
    expect(metrics.recall).toMatchObject({
      value: 39 / 43,
      ci: [expect.closeTo(0.784, 3), expect.closeTo(0.963, 3)],
    });
    expect(thresholds.best_f1).toMatchObject({ threshold: 0.172248, outcomes: { tp: 43, fp: 2 } });
    expect(calibration.brier.value).toBeCloseTo(metrics.brier.value, 12);
    expect(curves.main.roc_auc).toBe(metrics.roc_auc.value);
  });

  test('keeps every field of format 1', async () => {
    const { settings, options } = JSON.parse(fixture);
    const today = new Set(
      fieldsOf(JSON.parse(toJson(await reportOf(stored('reports/format-1.csv'), { settings, ...options })))),
    );
    expect(fieldsOf(JSON.parse(fixture)).filter((field) => !today.has(field))).toEqual([]);
  });

  test('holds rows only when asked', async () => {
    const text = 'id,y_true,y_score\nalice,1,0.2\nbob,0,0.1\ncarol,1,0.9\n';
    expect(toJson(await reportOf(text))).not.toMatch(/alice|bob|carol/);
    const { cell } = (await reportOf(text, { cell: { outcome: 'fn' } })).models[0];
    expect(cell.total).toBe(1);
    expect(cell.rows[0]).toContain('alice');
  });

  test('an infinite threshold comes back as a number, and a class of that name as text', async () => {
    const text = 'truth,score\nInfinity,inf\nInfinity,inf\nother,3\nother,-inf\n';
    const settings = { positive: 'Infinity', score_class: 'Infinity', exact_labels: true };
    const json = toJson(await reportOf(text, { settings, threshold: -Infinity }));
    expect(JSON.parse(json).models[0].thresholds.best_f1.threshold).toBe('Infinity');
    const back = fromJson(json);
    expect(back.models[0].thresholds.best_f1.threshold).toBe(Infinity);
    expect(back.options.view.thresholds).toEqual([-Infinity]);
    expect(back.positive).toBe('Infinity');
    expect(toJson(back)).toBe(json);
  });
});

describe('options', () => {
  test('a threshold cuts every score, and leaves a model of labels alone', async () => {
    const { models } = await reportOf(sevenClassifiers.text, { threshold: 0.3 });
    expect(models.map(({ basis }) => basis)).toEqual(['labels', ...Array(6).fill('threshold')]);
    expect(models[1].score.threshold).toBe(0.3);
  });

  test('a goal sets each model’s own threshold, unless it is only to be reported', async () => {
    const goal = { aim: 'recall', value: 0.9 };
    const [dummy, ...tuned] = (await reportOf(sevenClassifiers.text, { goal })).models;
    expect(dummy.tuning).toBeUndefined();
    for (const { score, tuning, metrics } of tuned) {
      expect(score.threshold).toBe(tuning.point.threshold);
      expect(metrics.recall.value).toBeGreaterThanOrEqual(0.9);
      expect(tuning.new_data.expected.recall).toBeCloseTo(0.9, 1);
    }
    const [kept] = (await reportOf(screening.text, { goal, keep_thresholds: true })).models;
    expect(kept.score.threshold).toBe(0.5);
    expect(kept.tuning.point.recall).toBeGreaterThanOrEqual(0.9);
  });

  test('a prevalence gives predictive values by Bayes’ rule', async () => {
    const [{ effect }] = (await reportOf(breastCancer.text, { conditions: { prevalence: 0.01 } })).models;
    const [found, alarms] = [0.01 * (39 / 43), 0.99 / 71];
    expect(effect.precision.value).toBeCloseTo(found / (found + alarms), 12);
  });

  test('clusters bring their bootstrap, whose progress rises to the end', async () => {
    const shares = [];
    const options = {
      view: { cluster: 'age' },
      group: { column: 'sex' },
      onProgress: (share) => shares.push(share),
    };
    const [{ metrics, bootstrap, groups }] = (await reportOf(screening.text, options)).models;
    expect(metrics.accuracy.ci_method).toBe('bootstrap');
    expect(bootstrap).toMatchObject({ cluster: 'age', resamples: 2000 });
    expect(groups.groups.map(({ name }) => name).sort()).toEqual(['A', 'B']);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test.each([
    [{ threshold: 0.5 }, /no score for the threshold/],
    [{ goal: { aim: 'f1', value: 0 } }, /class/],
    [{ group: { column: 'site' } }, /site/],
  ])('%j fails where it can’t apply', async (options, message) => {
    await expect(reportOf(digits.text, options)).rejects.toThrow(message);
  });
});
