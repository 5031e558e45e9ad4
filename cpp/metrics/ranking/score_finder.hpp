#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "metrics/ranking/score_grid.hpp"

namespace hitmiss {

/// Finds scores in a sorted list in a step or two, where a binary search would take twenty.
class ScoreFinder {
 public:
  /// `sorted` must outlive the finder.
  explicit ScoreFinder(std::span<const double> sorted);

  /// For each score, how many of the sorted ones are at or below it.
  void count_up_to(std::span<const double> scores, std::span<std::uint32_t> counts) const;

 private:
  std::span<const double> sorted_;
  ScoreGrid grid_;
  std::vector<std::uint32_t> starts_;  // of each cell in `sorted_`, and the end
};

}  // namespace hitmiss
