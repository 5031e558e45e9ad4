#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// A ranking whose cases can be weighed anew without sorting again. Cases stand in numbered cells, each of
/// one score and one side.
class RankedCells {
 public:
  /// Both have a place for each cell. Steps are indexes as from `Ranking::step_of_rows`.
  RankedCells(std::span<const std::uint32_t> step_of_cell, const std::vector<bool>& is_positive);

  /// The ranking with these weights in the cells: the origin, then its steps without their thresholds. Steps
  /// that only ever add negatives are merged, which changes no curve or area. The result lies in `buffer`.
  std::span<const Step> steps(std::span<const double> weights, std::vector<Step>& buffer) const;

 private:
  struct Entry {
    std::uint32_t cell : 30;
    std::uint32_t is_positive : 1;
    std::uint32_t ends_step : 1;
  };

  std::vector<Entry> entries_;  // from the most positive cell to the least
  std::size_t steps_ = 0;
};

}  // namespace hitmiss
