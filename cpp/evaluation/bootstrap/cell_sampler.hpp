#pragma once

#include <span>
#include <vector>

#include "evaluation/bootstrap/cells.hpp"
#include "evaluation/groups/clusters.hpp"
#include "inference/resampling/resampler.hpp"

namespace hitmiss {

/// Gives cells the weights of a resample. What is drawn is whatever was sampled independently: cases, which
/// counts repeat; rows, which keep their weights; or whole clusters.
class CellSampler {
 public:
  /// It takes `cells.of_row` away.
  CellSampler(CellSet& cells, Column<double> row_weights, Sampling sampling, const Clusters& clusters);

  /// Valid until the next call.
  std::span<const double> draw(Random random);
  /// Roughly, the numbers that a draw visits.
  [[nodiscard]] std::size_t work() const { return resampler_.work() + cell_of_row_.size(); }

 private:
  Resampler resampler_;
  std::vector<double> drawn_;
  // Only where rows or clusters are drawn:
  std::vector<std::uint32_t> cell_of_row_;
  std::vector<std::uint32_t> cluster_of_row_;
  Column<double> row_weights_;
  std::vector<double> cell_weights_;
};

}  // namespace hitmiss
