#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "table/texts/texts.hpp"

namespace hitmiss {

struct IdNumbers {
  std::vector<std::uint32_t> of_rows;  // of the lists, one after another
  std::uint32_t count = 0;             // of distinct ids
};

/// Numbers the ids of some lists from 0, in order of first appearance. 7, 007 and 7.0 are one id, since
/// spreadsheets and pandas turn one into another.
///
/// A Dictionary of millions would wait for memory at every row. This deals the rows by their hashes into
/// piles that fit in the processor's cache, and finds the repeats within each.
IdNumbers number_ids(std::span<const Texts* const> lists);

}  // namespace hitmiss
