#include "evaluation/bootstrap/cell_sampler.hpp"

#include <algorithm>

#include "inference/resampling/rows_in_cells.hpp"

namespace hitmiss {
namespace {

Resampler resampler_of_cases(const CellSet& cells, std::span<const double> counts) {
  if (!cells.cases.empty()) return Resampler(cells.cases);
  std::vector<double> cases(cells.size);
  for (std::size_t row = 0; row < cells.of_row.size(); ++row) {
    cases[cells.of_row[row]] += counts.empty() ? 1 : counts[row];
  }
  return Resampler(cases);
}

}  // namespace

CellSampler::CellSampler(CellSet& cells, Column<double> row_weights, Sampling sampling,
                         const Clusters& clusters)
    : resampler_(sampling == Sampling::independent ? resampler_of_cases(cells, row_weights)
                 : sampling == Sampling::clustered ? Resampler(clusters.count)
                                                   : Resampler(cells.of_row.size())),
      drawn_(resampler_.cells()) {
  auto cell_of_row = std::move(cells.of_row);
  if (sampling == Sampling::independent) return;
  cell_of_row_ = std::move(cell_of_row);
  cluster_of_row_ = clusters.of_row;
  row_weights_ = std::move(row_weights);
  cell_weights_.resize(cells.size);
}

std::span<const double> CellSampler::draw(Random random) {
  resampler_.draw(random, drawn_);
  if (cell_of_row_.empty()) return drawn_;
  std::ranges::fill(cell_weights_, 0);
  RowsInCells{cell_of_row_, row_weights_, cluster_of_row_, drawn_.size()}.each_drawn(
      drawn_,
      [&](std::uint32_t cell, double weight, double times) { cell_weights_[cell] += times * weight; });
  return cell_weights_;
}

}  // namespace hitmiss
