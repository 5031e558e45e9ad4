#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "inference/resampling/random.hpp"

namespace hitmiss {

/// Draws bootstrap resamples as counts. Cases stand in cells, such as rows, clusters or the steps of a
/// ranking; a resample takes as many cases as there are, with replacement, and says how many came from each
/// cell. Nothing moves, so nothing needs sorting again, and billions of cases in a few cells cost no more
/// than the cells.
class Resampler {
 public:
  /// `sizes` are the cases in each cell: whole numbers, 0 allowed.
  explicit Resampler(std::span<const double> sizes);
  /// One case in each cell.
  explicit Resampler(std::size_t cells) : cells_(cells), cases_(static_cast<double>(cells)) {}

  [[nodiscard]] std::size_t cells() const { return cells_; }
  /// Roughly, the numbers that a draw visits.
  [[nodiscard]] std::size_t work() const;
  /// Overwrites `counts`, which has a place for each cell. Give resample number i `Random(seed, i)`.
  void draw(Random random, std::span<double> counts) const;

 private:
  void draw_cell_by_cell(Random random, std::span<double> counts) const;

  std::size_t cells_;
  double cases_;
  std::vector<std::uint32_t> cell_of_case_;  // if cells are small, but not all of size 1
  std::vector<double> sizes_;                // if cells are large
};

}  // namespace hitmiss
