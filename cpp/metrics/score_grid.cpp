#include "metrics/score_grid.hpp"

#include <numeric>

#include "metrics/blocks.hpp"

namespace hitmiss {

ScoreGrid::ScoreGrid(std::span<const double> sorted, std::uint32_t most_cells) {
  // Exact zeros, ones and far outliers would stretch the grid until the rest shared a few cells.
  const auto ordinary = [](double score) { return score != 0 && score != 1; };
  const auto first = std::ranges::find_if(sorted, ordinary);
  if (first == sorted.end()) {
    low_ = key(0);
    high_ = key(1);
  } else {
    const auto last = std::find_if(sorted.rbegin(), sorted.rend(), ordinary).base() - 1;
    const auto trimmed = (last - first) / 1024;
    low_ = key(first[trimmed]) - 1;
    high_ = key(last[-trimmed]) + 1;
  }
  while ((high_ - low_) >> shift_ >= most_cells) ++shift_;
}

ScoreFinder::ScoreFinder(std::span<const double> sorted)
    : sorted_(sorted),
      grid_(sorted, static_cast<std::uint32_t>(std::clamp<std::size_t>(4 * sorted.size(), 1024, 1U << 22U))),
      starts_(grid_.cells() + 1) {
  each_index(sorted.size(), [&](std::size_t index) { ++starts_[grid_.cell(sorted[index]) + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void ScoreFinder::count_up_to(std::span<const double> scores, std::span<std::uint32_t> counts) const {
  if (sorted_.empty()) return std::fill(counts.begin(), counts.end(), 0);
  // Two passes, so that the cache misses of one score need not wait for the branches of another.
  const double* const sorted = sorted_.data();
  const std::uint32_t* const starts = starts_.data();
  const auto last = static_cast<std::uint32_t>(sorted_.size() - 1);
  in_blocks(scores.size(), [&](std::size_t begin, std::size_t end) {
    const ScoreGrid grid = grid_;
    for (std::size_t row = begin; row < end; ++row) {
      std::uint32_t count = starts[grid.cell(scores[row])];
      count = std::min(count + (sorted[std::min(count, last)] <= scores[row] ? 1 : 0), last + 1);
      counts[row] = count;
    }
    for (std::size_t row = begin; row < end; ++row) {
      const std::uint32_t count = counts[row];
      if (count > last || sorted[count] > scores[row]) continue;
      const double* const cell_end = sorted + starts[grid.cell(scores[row]) + 1];
      counts[row] =
          static_cast<std::uint32_t>(std::upper_bound(sorted + count, cell_end, scores[row]) - sorted);
    }
  });
}

}  // namespace hitmiss
