#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/blocks.hpp"

namespace hitmiss {

/// The rows below `size` for which `wanted(row)` holds. No branch is taken on it.
template <class Wanted>
std::vector<std::uint32_t> rows_where(std::size_t size, Wanted wanted) {
  std::vector<std::uint32_t> rows;
  in_blocks(size, [&](std::size_t begin, std::size_t end) {
    std::array<std::uint32_t, block_size> found;
    std::size_t count = 0;
    for (std::size_t row = begin; row < end; ++row) {
      found[count] = static_cast<std::uint32_t>(row);
      count += wanted(row) ? 1 : 0;
    }
    rows.insert(rows.end(), found.data(), found.data() + count);
  });
  return rows;
}

}  // namespace hitmiss
