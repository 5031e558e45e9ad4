// What a careful engineer would write after parsing: typed arrays, and one native sort for each class.

/** The weight at each place of `sorted`; tied scores pool theirs at the first. */
function weightsInOrder(sorted, scores, weights, belongs) {
  const pooled = new Float64Array(sorted.length);
  for (let row = 0; row < scores.length; row++) {
    if (!belongs(row)) continue;
    let low = 0;
    for (let high = sorted.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (sorted[middle] < scores[row]) low = middle + 1;
      else high = middle;
    }
    pooled[low] += weights[row];
  }
  return pooled;
}

function rankingFigures(truth, positive, scores, weights) {
  const both = new Float64Array(scores.length);
  let positives = 0;
  let back = scores.length;
  for (let row = 0; row < scores.length; row++)
    both[truth[row] === positive ? positives++ : --back] = scores[row];
  const hits = both.subarray(0, positives).sort();
  const others = both.subarray(positives).sort();
  const hitWeights = weights && weightsInOrder(hits, scores, weights, (row) => truth[row] === positive);
  const otherWeights = weights && weightsInOrder(others, scores, weights, (row) => truth[row] !== positive);

  let [tp, fp, area, precisionSum] = [0, 0, 0, 0];
  for (let i = hits.length - 1, j = others.length - 1; i >= 0 || j >= 0; ) {
    const score = j < 0 || (i >= 0 && hits[i] > others[j]) ? hits[i] : others[j];
    let newTp = 0;
    let newFp = 0;
    for (; i >= 0 && hits[i] === score; i--) newTp += weights ? hitWeights[i] : 1;
    for (; j >= 0 && others[j] === score; j--) newFp += weights ? otherWeights[j] : 1;
    area += newFp * (tp + newTp / 2);
    tp += newTp;
    fp += newFp;
    precisionSum += (newTp * tp) / (tp + fp);
  }
  return { roc_auc: area / (tp * fp), average_precision: precisionSum / tp };
}

function accuracy(truth, isRight, weights) {
  let right = 0;
  let all = 0;
  for (let row = 0; row < truth.length; row++) {
    const weight = weights ? weights[row] : 1;
    all += weight;
    if (isRight(row)) right += weight;
  }
  return right / all;
}

/** The figures of each model. `columns` holds numbers, with labels as the codes that `codeOf` gives. */
export function figures(job, columns, codeOf) {
  const { [job.truth]: truth, [job.predicted]: predicted, [job.weight]: weights } = columns;
  const ranked = job.scores.map(({ column, positive }) =>
    rankingFigures(truth, codeOf(positive), columns[column], weights),
  );
  const mean = (id) => ranked.reduce((sum, one) => sum + one[id], 0) / ranked.length;
  const models = job.macro
    ? [{ roc_auc: mean('roc_auc'), average_precision: mean('average_precision') }]
    : ranked;
  return models.map((model, i) => {
    const scores = columns[job.scores[i].column];
    const positive = codeOf(job.scores[i].positive);
    const isRight = predicted
      ? (row) => truth[row] === predicted[row]
      : (row) => (truth[row] === positive) === scores[row] >= 0.5;
    return { accuracy: accuracy(truth, isRight, weights), ...model };
  });
}
