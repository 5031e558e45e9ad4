#include <algorithm>
#include <numeric>

#include "base/blocks.hpp"
#include "evaluation/bootstrap/cells.hpp"
#include "evaluation/hits.hpp"
#include "evaluation/measure.hpp"

namespace hitmiss {
namespace {

/// The cells are those of the matrix: TN, FP, FN, TP.
CellSet outcome_cells(const BinaryQuestion& question, double beta, Sampling sampling) {
  CellSet cells{.size = 4, .work = 4};
  if (sampling == Sampling::independent) {
    const auto [tp, fp, fn, tn] = question.outcomes;
    cells.cases = {tn, fp, fn, tp};
  } else {
    cells.of_row.resize(question.size());
    each_index(question.size(), [&](std::size_t row) {
      cells.of_row[row] = 2U * question.is_positive(row) + question.predicts_positive(row);
    });
  }
  cells.evidence = [beta](std::span<const double> weights, const StepsVisitor&) {
    return evidence_of({.tp = weights[3], .fp = weights[1], .fn = weights[2], .tn = weights[0]}, beta);
  };
  return cells;
}

std::vector<std::uint32_t> cells_of_rows(std::span<const ConfusionCell> matrix,
                                         std::span<const ClassCode> truth,
                                         std::span<const ClassCode> predicted) {
  std::vector<std::uint32_t> cells(truth.size());
  const auto place_of = [](const ConfusionCell& cell) { return std::pair(cell.actual, cell.predicted); };
  each_index(truth.size(), [&](std::size_t row) {
    // A row of weight 0 may have no cell, and then any will do.
    const auto found = std::ranges::lower_bound(matrix.begin(), matrix.end() - 1,
                                                std::pair(truth[row], predicted[row]), {}, place_of);
    cells[row] = static_cast<std::uint32_t>(found - matrix.begin());
  });
  return cells;
}

CellSet confusion_cells(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const auto counted = confusion_for(evaluation, view, model);
  std::vector matrix(counted.begin(), counted.end());
  const std::size_t classes = evaluation.data().classes.size();

  CellSet cells{.size = matrix.size(), .work = 4 * (matrix.size() + classes)};
  if (sampling_of(evaluation.data(), view) == Sampling::independent) {
    for (const ConfusionCell& cell : matrix) cells.cases.push_back(cell.count);
  } else {
    cells.of_row = cells_of_rows(matrix, evaluation.data().models[model].targets.front().truth,
                                 predicted_classes(evaluation, view, model));
  }
  cells.evidence = [matrix = std::move(matrix), classes, beta = view.beta](std::span<const double> weights,
                                                                           const StepsVisitor&) mutable {
    for (std::size_t cell = 0; cell < matrix.size(); ++cell) matrix[cell].count = weights[cell];
    return Evidence{.tally = tally_of(matrix, classes), .beta = beta};
  };
  return cells;
}

/// Each row is a cell.
CellSet multilabel_cells(Evaluation& evaluation, const View& view, std::uint32_t model) {
  std::vector<Predictions> labels;
  for (const Predictions& target : evaluation.data().models[model].targets) {
    const auto label = static_cast<std::uint32_t>(labels.size());
    labels.push_back({.truth = target.truth, .predicted = predicted_classes(evaluation, view, model, label)});
  }
  CellSet cells = cell_for_each_row(labels.front().truth.size(), labels.size());
  cells.evidence = [labels = std::move(labels), hits = hits_of(evaluation, view, model), beta = view.beta](
                       std::span<const double> weights, const StepsVisitor&) {
    Tally tally{.correct = std::inner_product(weights.begin(), weights.end(), hits.begin(), 0.0),
                .total = std::accumulate(weights.begin(), weights.end(), 0.0),
                .multilabel = true};
    for (const Predictions& label : labels) {
      tally.classes.push_back(count_outcomes(label.truth, label.predicted, 1, weights));
    }
    return Evidence{.tally = std::move(tally), .beta = beta};
  };
  return cells;
}

}  // namespace

CellSet label_cells(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const Dataset& data = evaluation.data();
  if (const auto question = binary_question(evaluation, view, model)) {
    return outcome_cells(*question, view.beta, sampling_of(data, view));
  }
  return (data.task == Task::multilabel ? multilabel_cells : confusion_cells)(evaluation, view, model);
}

}  // namespace hitmiss
