#include "metrics/exact_matches.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/blocks.hpp"
#include "metrics/ranking/sort_sides.hpp"

namespace hitmiss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Of a block of rows. They start as all thresholds.
struct Ranges {
  std::array<double, block_size> low;
  std::array<double, block_size> high;
  std::array<bool, block_size> has_low{};

  Ranges() {
    low.fill(-infinity);
    high.fill(infinity);
  }

  void narrow(const Predictions& label, std::size_t begin, std::size_t size) {
    const ClassCode* const truth = &label.truth[begin];
    if (label.scores.empty()) {
      for (std::size_t row = 0; row < size; ++row) {
        if (label.predicted[begin + row] == truth[row]) continue;
        low[row] = infinity;
        has_low[row] = true;
      }
      return;
    }
    const ClassCode code = label.score_class;
    const double* const scores = &label.scores[label.scores.size() == 1 ? 0 : code][begin];
    for (std::size_t row = 0; row < size; ++row) {
      // Infinite where the threshold must stay at or below the score. A choice here would not vectorise.
      const double side = (static_cast<int>(truth[row] == code) - 0.5) * infinity;
      const double at_most = std::max(scores[row], -side);
      const double above = std::min(scores[row], -side);
      high[row] = at_most < high[row] ? at_most : high[row];
      low[row] = above > low[row] ? above : low[row];
    }
    for (std::size_t row = 0; row < size; ++row) has_low[row] |= truth[row] != code;
  }
};

struct Ends {
  std::vector<std::uint32_t> rows;
  std::vector<double> thresholds;

  void add(std::size_t row, double threshold) {
    rows.push_back(static_cast<std::uint32_t>(row));
    thresholds.push_back(threshold);
  }
};

}  // namespace

ExactMatchCurve::ExactMatchCurve(std::span<const Predictions> labels, const Column<double>& weights) {
  Ends lows;
  Ends highs;
  in_blocks(labels.front().truth.size(), [&](std::size_t begin, std::size_t end) {
    Ranges ranges;
    for (const Predictions& label : labels) ranges.narrow(label, begin, end - begin);
    for (std::size_t at = 0; at < end - begin; ++at) {
      if (ranges.has_low[at] && ranges.low[at] >= ranges.high[at]) continue;
      if (ranges.has_low[at]) lows.add(begin + at, ranges.low[at]);
      highs.add(begin + at, ranges.high[at]);
    }
  });
  lows_ = sort_side(lows.thresholds, weights.at_rows(lows.rows));
  highs_ = sort_side(highs.thresholds, weights.at_rows(highs.rows));
}

double ExactMatchCurve::at(double threshold) const {
  const double reaching = highs_.at_or_above(threshold);
  const double right = reaching - lows_.at_or_above(threshold);
  // With fractional weights, what should be 0 may be a trace of rounding.
  return right > 1e-12 * reaching ? right : 0;
}

}  // namespace hitmiss
