#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "roles/dataset.hpp"

namespace hitmiss {

// Passes over the class of every row. They are compiled for speed, and their callers for size.

/// Each code replaced by its entry in `code_of`. The column itself if that changes nothing.
Column<ClassCode> recoded(const Column<std::uint16_t>& codes, std::span<const std::uint32_t> code_of);

/// For each code below `count`, whether a row has it.
std::vector<char> codes_in_use(std::span<const std::uint16_t> codes, std::size_t count);

std::size_t rows_with(std::span<const std::uint16_t> codes, std::uint16_t code);

/// 1 where `second` is above `first`, and 0 elsewhere.
std::vector<ClassCode> higher_of(std::span<const double> first, std::span<const double> second);

/// Whether the scores reach the threshold in just the rows that have `label`.
bool threshold_gives(std::span<const double> scores, double threshold, std::span<const ClassCode> codes,
                     ClassCode label);

}  // namespace hitmiss
