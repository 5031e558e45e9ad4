#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hitmiss {

/// The source line, from 1, on which each row starts. Only breaks in the one-row-a-line rhythm are stored.
struct LineIndex {
  struct Break {
    std::uint32_t row = 0;
    std::uint32_t line = 0;
  };
  std::vector<Break> breaks;  // by rising row

  [[nodiscard]] std::uint64_t line_of(std::uint32_t row) const {
    const auto next = std::ranges::upper_bound(breaks, row, {}, &Break::row);
    if (next == breaks.begin()) return std::uint64_t{row} + 1;
    const Break& last = *(next - 1);
    return std::uint64_t{last.line} + (row - last.row);
  }
};

}  // namespace hitmiss
