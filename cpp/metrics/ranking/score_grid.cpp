#include "metrics/ranking/score_grid.hpp"

#include <cmath>

namespace hitmiss {

ScoreGrid::ScoreGrid(std::span<const double> sorted, std::uint32_t most_cells) {
  // Exact zeros and ones, infinities and far outliers would stretch the grid until the rest shared a few
  // cells.
  const auto ordinary = [](double score) { return score != 0 && score != 1 && std::abs(score) < 1e300; };
  if (const auto first = std::ranges::find_if(sorted, ordinary); first != sorted.end()) {
    const auto last = std::find_if(sorted.rbegin(), sorted.rend(), ordinary).base() - 1;
    const auto lay_over = [&](double low, double high) {
      const double reach = std::max({std::abs(low), std::abs(high), 1e-300});
      low_ = low;
      high_ = high;
      floor_ = low > 0 ? 0 : low - reach;
      ceiling_ = high < 0 ? 0 : low > 0 && high < 1 ? 1 : high + reach;
    };
    lay_over(*first, *last);
    const auto tail = (last - first) / 1024;
    if (key(last[-tail]) - key(first[tail]) < (key(high_) - key(low_)) / 4)
      lay_over(first[tail], last[-tail]);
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
