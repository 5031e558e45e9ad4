#pragma once

#include <span>
#include <string_view>

namespace hitmiss {

/// Reads the cells that have the commonest form of a score, such as 0.25 or -3.0625: one digit, the mark, and
/// at most 24 digits more. Each value is correctly rounded, or else NaN, which leaves its cell to
/// `read_plain_number`. That takes three times as long, mostly in branches on the count of digits.
///
/// `cell_padding` bytes after each cell must be readable.
void read_fractions(std::span<const std::string_view> cells, char decimal, double* values);

}  // namespace hitmiss
