#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

// What values say about columns. Each test looks at a spread of rows, so its cost does not grow with the
// file. The columns given to one call are equally long, and NaN is missing.

namespace hitmiss {

using Values = std::span<const double>;

/// Up to `most` rows, spread evenly.
std::vector<std::size_t> spread_rows(std::size_t rows, std::size_t most = 256);

/// How far from 1 the sum of this many probabilities may be through rounding alone.
double sum_tolerance(std::size_t columns);

/// Whether nearly every row sums to 1, or to 100.
bool sums_to_one(std::span<const Values> columns);

struct ColumnRun {
  std::size_t first = 0;
  std::size_t size = 0;
};
/// The runs of two or more neighbouring columns that sum to 1. An empty column ends a run.
std::vector<ColumnRun> runs_summing_to_one(std::span<const Values> columns);

/// Pearson's r; 0 where it is undefined.
double correlation(Values first, Values second);

/// Whether `second` never falls where `first` rises.
bool rise_together(Values first, Values second);

/// How a score is spread over the rows of two classes.
struct ScoreSplit {
  struct Side {
    std::size_t rows = 0;
    std::size_t high = 0;  // at or above the middle
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    [[nodiscard]] double high_share() const {
      return rows == 0 ? 1 : static_cast<double>(high) / static_cast<double>(rows);
    }
  };
  std::array<Side, 2> sides;

  /// The class that lies wholly above the other, as a threshold would put it.
  [[nodiscard]] std::optional<std::uint16_t> upper() const;
};

/// Rows with a code other than 0 and 1 are passed over. Every row is read if one class is rare.
ScoreSplit split_by_class(Values scores, std::span<const std::uint16_t> codes, double middle);

}  // namespace hitmiss
