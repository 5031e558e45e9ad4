#pragma once

#include <array>
#include <span>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// The scores of the rows that are not of `score_class`, then of those that are, each sorted.
///
/// A distribution sort: a sample gives ranges that hold about equally many scores, one pass deals the rows
/// into them, and each is then sorted within the processor's cache. Without weights it needs almost no memory
/// beyond its result.
std::array<SortedSide, 2> sort_sides(std::span<const double> scores, std::span<const ClassCode> truth,
                                     ClassCode score_class, std::span<const double> weights);

/// All the rows as one side.
SortedSide sort_side(std::span<const double> scores, std::span<const double> weights);

}  // namespace hitmiss
