#pragma once

#include <cstdint>
#include <span>

namespace hitmiss {

/// Rows that can't be drawn as counts of their cells, since they have weights or come in clusters. Each row
/// has a place in each list; there may be no weights, and without clusters every row is one.
struct RowsInCells {
  std::span<const std::uint32_t> cells;
  std::span<const double> weights;
  std::span<const std::uint32_t> clusters;
  std::size_t units = 0;  // clusters, or rows

  /// Calls `visit(cell, weight, times)` for each row, given how many times each unit was drawn.
  template <class Visit>
  void each_drawn(std::span<const double> drawn_units, Visit visit) const {
    for (std::size_t row = 0; row < cells.size(); ++row)
      visit(cells[row], weights.empty() ? 1 : weights[row],
            drawn_units[clusters.empty() ? row : clusters[row]]);
  }
};

}  // namespace hitmiss
