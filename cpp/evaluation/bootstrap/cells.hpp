#pragma once

#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"
#include "metrics/registry.hpp"

namespace hitmiss {

/// Shown the steps of each class's ranking, if it holds both sides.
using StepsVisitor = std::function<void(std::span<const Step>)>;

/// A model's rows, made ready to be weighed again and again. Rows that some metrics can't tell apart share a
/// cell, so a resample costs as much as there are cells, not rows.
struct CellSet {
  std::size_t size = 0;
  std::vector<std::uint32_t> of_row;
  std::vector<double> cases;  // in each cell; for independent cases, this may be given instead of `of_row`
  std::size_t work = 0;       // roughly, the numbers that one call of `evidence` visits
  /// For the registry's metrics, with these weights in the cells.
  std::function<Evidence(std::span<const double> weights, const StepsVisitor&)> evidence;
};

inline CellSet cell_for_each_row(std::size_t rows, std::size_t work_per_row) {
  CellSet cells{.size = rows, .of_row = std::vector<std::uint32_t>(rows), .work = rows * work_per_row};
  std::iota(cells.of_row.begin(), cells.of_row.end(), 0U);
  return cells;
}

inline bool reads_scores(const Metric& metric) {
  return metric.info.family == MetricFamily::ranking || metric.info.family == MetricFamily::probabilities;
}

/// For the metrics of predicted labels, at the view's threshold.
CellSet label_cells(Evaluation& evaluation, const View& view, std::uint32_t model);
/// For the metrics of scores, which the model must have.
CellSet score_cells(Evaluation& evaluation, const View& view, std::uint32_t model);

}  // namespace hitmiss
