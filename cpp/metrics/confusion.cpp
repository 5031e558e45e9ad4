#include "metrics/confusion.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/blocks.hpp"

namespace hitmiss {
namespace {

/// Up to here a dense matrix is quicker, and takes at most 8 MB.
constexpr std::size_t most_dense_classes = 1024;

/// Moves the cells of one row of the matrix that are not 0, and leaves the row cleared.
void take_cells(std::size_t actual, std::span<double> row, std::span<const std::uint32_t> columns,
                std::vector<ConfusionCell>& cells) {
  for (const std::uint32_t predicted : columns) {
    if (row[predicted] == 0) continue;
    cells.push_back({static_cast<ClassCode>(actual), static_cast<ClassCode>(predicted),
                     std::exchange(row[predicted], 0)});
  }
}

}  // namespace

std::vector<ConfusionCell> count_confusion(std::span<const ClassCode> truth,
                                           std::span<const ClassCode> predicted, std::size_t classes,
                                           std::span<const double> weights) {
  const auto weight = [=](std::size_t row) { return weights.empty() ? 1 : weights[row]; };
  std::vector<ConfusionCell> cells;
  std::vector<std::uint32_t> columns;
  if (classes <= most_dense_classes && classes * classes <= 4 * truth.size()) {
    std::vector<double> matrix(classes * classes);
    each_index(truth.size(), [=, counts = matrix.data()](std::size_t row) {
      counts[truth[row] * classes + predicted[row]] += weight(row);
    });
    columns.resize(classes);
    std::iota(columns.begin(), columns.end(), 0);
    for (std::size_t actual = 0; actual < classes; ++actual) {
      take_cells(actual, std::span(matrix).subspan(actual * classes, classes), columns, cells);
    }
    return cells;
  }

  std::vector<std::uint32_t> places(classes);
  each_index(truth.size(), [&](std::size_t row) { ++places[truth[row]]; });
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  std::vector<std::uint32_t> rows_by_class(truth.size());
  each_index(truth.size(),
             [&](std::size_t row) { rows_by_class[places[truth[row]]++] = static_cast<std::uint32_t>(row); });
  std::vector<double> counts(classes);
  std::size_t next = 0;
  each_index(classes, [&](std::size_t actual) {
    columns.clear();
    for (; next < places[actual]; ++next) {
      const std::uint32_t row = rows_by_class[next];
      if (counts[predicted[row]] == 0) columns.push_back(predicted[row]);
      counts[predicted[row]] += weight(row);
    }
    std::ranges::sort(columns);
    take_cells(actual, counts, columns, cells);
  });
  return cells;
}

Tally tally_of(std::span<const ConfusionCell> cells, std::size_t classes) {
  Tally tally{.classes = std::vector<Outcomes>(classes)};
  for (const auto& [actual, predicted, count] : cells) {
    tally.total += count;
    if (actual == predicted) {
      tally.correct += count;
      tally.classes[actual].tp += count;
    } else {
      tally.classes[actual].fn += count;
      tally.classes[predicted].fp += count;
    }
  }
  for (Outcomes& one : tally.classes) {
    // With fractional weights, what should be 0 may be a trace of rounding.
    const double rest = tally.total - one.total();
    one.tn = rest > 1e-14 * tally.total ? rest : 0;
  }
  return tally;
}

Tally tally_of(const Outcomes& outcomes) {
  return {.classes = {outcomes, outcomes.swapped()},
          .correct = outcomes.tp + outcomes.tn,
          .total = outcomes.total()};
}

void ExactMatches::add(std::span<const ClassCode> truth, std::span<const ClassCode> predicted) {
  each_index(truth.size(), [=, rows = all_right_.data()](std::size_t row) {
    rows[row] &= static_cast<std::uint8_t>(truth[row] == predicted[row]);
  });
}

double ExactMatches::total(std::span<const double> weights) const {
  if (weights.empty()) return static_cast<double>(std::ranges::count(all_right_, 1));
  return std::inner_product(weights.begin(), weights.end(), all_right_.begin(), 0.0);
}

}  // namespace hitmiss
