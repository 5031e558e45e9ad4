// The shapes of file that the benchmark times. Each says how to write a row, and tells the peers which
// columns to read; Hit & Miss is told nothing but a weight column.

const range = (length) => [...Array(length).keys()];
const words =
  'the film was far too long but its cast, and above all "the dog", made up for a thin plot'.split(' ');

/** A label with prevalence 0.3, and a model's calibrated probability for it. */
const labelOf = (random) => Number(random.uniform() < 0.3);
const scoreOf = (random, label, separation = 1.5) =>
  1 / (1 + Math.exp(0.85 - separation * (random.normal() + separation * (label - 0.5))));

function binaryRow(random, row, spell = { label: String, score: String }) {
  const label = labelOf(random);
  const score = spell.score(scoreOf(random, label));
  return [row, spell.label(label), spell.label(Number(score.replace(',', '.') >= 0.5)), score];
}

const binary = {
  rows: 5e6,
  header: ['id', 'y_true', 'y_pred', 'y_score'],
  row: (random, row) => binaryRow(random, row),
  job: { truth: 'y_true', predicted: 'y_pred', scores: [{ column: 'y_score', positive: '1' }] },
};

function classProbabilities(classes, rows) {
  const columns = range(classes).map((k) => `prob_${k}`);
  return {
    rows,
    header: ['y_true', 'y_pred', ...columns],
    row(random, row) {
      const label = row % classes;
      const odds = range(classes).map((k) => Math.exp(random.normal() + (k === label ? 2.5 : 0)));
      const total = odds.reduce((sum, value) => sum + value);
      return [label, odds.indexOf(Math.max(...odds)), ...odds.map((value) => (value / total).toPrecision(8))];
    },
    job: {
      ...binary.job,
      macro: true,
      scores: columns.map((column, k) => ({ column, positive: String(k) })),
    },
  };
}

const models = range(10).map((k) => `model${k}_proba`);
const features = range(200).map((k) => `feature_${k}`);
const scattered = (row, rows) => (row * 1_000_003) % rows;

export const shapes = {
  'full precision': binary,
  'two decimals': {
    ...binary,
    rows: 7e6,
    row: (random, row) => binaryRow(random, row, { label: String, score: (score) => score.toFixed(2) }),
  },
  'text labels': {
    rows: 3e6,
    header: ['id', 'actual', 'predicted', 'prob_malignant'],
    row: (random, row) =>
      binaryRow(random, row, { label: (label) => ['benign', 'malignant'][label], score: String }),
    job: {
      truth: 'actual',
      predicted: 'predicted',
      scores: [{ column: 'prob_malignant', positive: 'malignant' }],
    },
  },
  'quoted free text': {
    ...binary,
    rows: 4e5,
    header: ['id', 'text', 'y_true', 'y_pred', 'y_score'],
    row(random, row) {
      const word = () =>
        random.uniform() < 0.01 ? '\n' : words[Math.floor(random.uniform() * words.length)];
      const text = range(20 + Math.floor(random.uniform() * 80)).map(word);
      return binaryRow(random, row).toSpliced(1, 0, `"${text.join(' ').replaceAll('"', '""')}"`);
    },
    job: { ...binary.job, multiline: true },
  },
  '200 unused columns': {
    ...binary,
    rows: 1e5,
    header: [...features, ...binary.header],
    row: (random, row) => [
      ...features.map(() => (random.normal() * 10).toFixed(3)),
      ...binaryRow(random, row),
    ],
  },
  'decimal commas': {
    ...binary,
    rows: 4e6,
    row: (random, row) =>
      binaryRow(random, row, { label: String, score: (score) => String(score).replace('.', ',') }),
    job: { ...binary.job, delimiter: ';', decimal: ',' },
  },
  sorted: {
    ...binary,
    rows: 4e6,
    row(random, row, rows) {
      const score = 1 - (row + random.uniform()) / rows;
      return [row, Number(random.uniform() < score), Number(score >= 0.5), score];
    },
  },
  '10 classes': classProbabilities(10, 1e6),
  '1,000 classes': classProbabilities(1000, 1e4),
  '10 models': {
    rows: 6e5,
    header: ['y_true', ...models],
    row(random) {
      const label = labelOf(random);
      return [label, ...models.map((_, k) => scoreOf(random, label, 1.5 - k / 10))];
    },
    job: { truth: 'y_true', scores: models.map((column) => ({ column, positive: '1' })) },
  },
  weights: {
    rows: 3e6,
    header: [...binary.header, 'sample_weight'],
    row: (random, row) => [...binaryRow(random, row), (0.5 + random.uniform()).toFixed(4)],
    job: { ...binary.job, weight: 'sample_weight' },
  },
  join: {
    rows: 2.5e6,
    header: ['id', 'y_score'],
    row(random, row, rows) {
      const id = scattered(row, rows);
      return [`case-${id}`, scoreOf(random, Number(id % 10 < 3))];
    },
    truthFile: { header: ['id', 'y_true'], row: (_, row) => [`case-${row}`, Number(row % 10 < 3)] },
    job: { truth: 'y_true', key: 'id', scores: binary.job.scores },
  },
  gzip: { ...binary, format: 'csv.gz' },
  Parquet: { ...binary, format: 'parquet' },
};
