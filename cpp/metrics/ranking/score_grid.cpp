#include "metrics/ranking/score_grid.hpp"

#include <cmath>

namespace hitmiss {

ScoreGrid::ScoreGrid(std::span<const double> sorted, std::uint32_t most_cells) {
  // Exact zeros and ones, infinities and far outliers would stretch the grid until the rest shared a few
  // cells.
  const auto ordinary = [](double score) { return score != 0 && score != 1 && std::abs(score) < 1e300; };
  if (const auto first = std::ranges::find_if(sorted, ordinary); first != sorted.end()) {
    const auto last = std::find_if(sorted.rbegin(), sorted.rend(), ordinary).base() - 1;
    const auto trimmed = (last - first) / 1024;
    low_ = first[trimmed];
    high_ = last[-trimmed];
    const double reach = std::max({std::abs(low_), std::abs(high_), 1e-300});
    floor_ = low_ > 0 ? 0 : low_ - reach;
    ceiling_ = high_ < 0 ? 0 : low_ > 0 && high_ < 1 ? 1 : high_ + reach;
  }
  lowest_key_ = key(low_);
  while ((key(high_) - lowest_key_) >> shift_ >= most_cells) ++shift_;
}

[[gnu::noinline]] void ScoreGrid::place(std::span<const double> scores,
                                        std::span<std::uint32_t> cells) const {
  const ScoreGrid grid = *this;
  for (std::size_t row = 0; row < scores.size(); ++row) cells[row] = grid.cell(scores[row]);
}

}  // namespace hitmiss
