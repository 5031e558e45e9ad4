#include "metrics/ranking/score_grid.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "metrics/blocks.hpp"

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

ScoreFinder::ScoreFinder(std::span<const double> sorted)
    : sorted_(sorted),
      grid_(sorted, static_cast<std::uint32_t>(std::clamp<std::size_t>(2 * sorted.size(), 1024, 1U << 21U))),
      starts_(grid_.cells() + 1) {
  each_index(sorted.size(), [&](std::size_t index) { ++starts_[grid_.cell(sorted[index]) + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void ScoreFinder::count_up_to(std::span<const double> scores, std::span<std::uint32_t> counts) const {
  // A block's binary searches advance together in short, branch-free passes, so that their cache misses
  // overlap.
  in_blocks(scores.size(), [=, this](std::size_t begin, std::size_t end) {
    const double* const sorted = sorted_.data();
    const std::uint32_t* const starts = starts_.data();
    const auto sought = scores.subspan(begin, end - begin);
    const auto found = counts.subspan(begin, end - begin);
    std::array<std::uint32_t, block_size> left;  // candidates from `found` on
    std::array<std::uint16_t, block_size> rows;
    std::array<double, block_size> probes;
    grid_.place(sought, found);
    for (std::size_t row = 0; row < sought.size(); ++row) {
      left[row] = starts[found[row] + 1] - starts[found[row]];
      found[row] = starts[found[row]];
      rows[row] = static_cast<std::uint16_t>(row);
    }
    for (auto open = std::span(rows).first(sought.size()); !open.empty();) {
      std::size_t kept = 0;
      for (const std::uint16_t row : open) {
        rows[kept] = row;
        kept += left[row] > 0 ? 1 : 0;
      }
      open = open.first(kept);
      for (const std::uint16_t row : open) probes[row] = sorted[found[row] + left[row] / 2];
      for (const std::uint16_t row : open) {
        const std::uint32_t half = left[row] / 2;
        const std::uint32_t passed = probes[row] <= sought[row] ? 1 : 0;
        found[row] += passed * (half + 1);
        left[row] = (left[row] - passed) / 2;
      }
    }
  });
}

}  // namespace hitmiss
