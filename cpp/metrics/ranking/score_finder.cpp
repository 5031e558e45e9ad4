#include "metrics/ranking/score_finder.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/blocks.hpp"

namespace hitmiss {

ScoreFinder::ScoreFinder(std::span<const double> sorted)
    : sorted_(sorted),
      grid_(sorted, static_cast<std::uint32_t>(std::clamp<std::size_t>(2 * sorted.size(), 1024, 1U << 21U))),
      starts_(grid_.cells() + 1) {
  each_index(sorted.size(), [sorted, grid = grid_, sizes = &starts_[1]](std::size_t index) {
    ++sizes[grid.cell(sorted[index])];
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void ScoreFinder::count_up_to(std::span<const double> scores, std::span<std::uint32_t> counts) const {
  if (sorted_.empty()) {
    std::ranges::fill(counts.first(scores.size()), 0);
    return;
  }
  // Short passes without branches, so that the cache misses of many rows overlap.
  in_blocks(scores.size(), [=, this](std::size_t begin, std::size_t end) {
    const double* const sorted = sorted_.data();
    const std::uint32_t* const starts = starts_.data();
    const auto last = static_cast<std::uint32_t>(sorted_.size() - 1);
    const auto sought = scores.subspan(begin, end - begin);
    const auto found = counts.subspan(begin, end - begin);
    std::array<double, block_size> probes;
    grid_.place(sought, found);
    for (std::uint32_t& count : found) count = starts[count];
    // A binary search of the first seven scores, and few cells hold more.
    for (const std::uint32_t stride : {4, 2, 1}) {
      for (std::size_t row = 0; row < sought.size(); ++row)
        probes[row] = sorted[std::min(found[row] + stride - 1, last)];
      for (std::size_t row = 0; row < sought.size(); ++row)
        found[row] += probes[row] <= sought[row] ? stride : 0;
    }
    for (std::size_t row = 0; row < sought.size(); ++row) {
      if (found[row] <= last && sorted[found[row]] > sought[row]) continue;
      const double* const cell_end = sorted + starts[grid_.cell(sought[row]) + 1];
      const double* const from = std::min(sorted + std::min(found[row], last), cell_end);
      found[row] = static_cast<std::uint32_t>(std::upper_bound(from, cell_end, sought[row]) - sorted);
    }
  });
}

}  // namespace hitmiss
