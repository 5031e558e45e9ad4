#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace hitmiss {

/// Bytes of a file that hold whole rows.
struct Stretch {
  std::uint64_t start = 0;
  std::optional<std::uint64_t> end;  // none at the end of the file
  std::uint32_t first_row = 0;
};

/// Where rows stand in their file. Of lines, only breaks in the one-row-a-line rhythm are stored.
struct LineIndex {
  struct Break {
    std::uint32_t row = 0;
    std::uint32_t line = 0;
  };
  /// A place between two records, and the count of rows before it.
  struct Landmark {
    std::uint64_t byte = 0;
    std::uint64_t rows = 0;
  };
  std::vector<Break> breaks;  // by rising row
  std::vector<Landmark> landmarks;

  /// What must be read again to find `rows`, which rise.
  [[nodiscard]] std::vector<Stretch> stretches_with(std::span<const std::uint32_t> rows) const;

  /// From 1.
  [[nodiscard]] std::uint64_t line_of(std::uint32_t row) const {
    const auto next = std::ranges::upper_bound(breaks, row, {}, &Break::row);
    if (next == breaks.begin()) return std::uint64_t{row} + 1;
    const Break& last = *(next - 1);
    return std::uint64_t{last.line} + (row - last.row);
  }
};

}  // namespace hitmiss
