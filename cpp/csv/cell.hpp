#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "csv/dialect.hpp"

namespace hitmiss {

/// Whether a trimmed cell is a usual spelling of "no value": empty, NA, NaN, null, None, ?, #N/A and so on.
bool spells_missing(std::string_view cell);

/// The number in a cell, also as a percentage, with thousands separators, or wrapped as in `tensor(0.3)`,
/// `[0.3]` and `*0.3`. NaN if the cell spells a missing value, or is the dash or dot that stands for one
/// among numbers (among labels, "-" is a class); nothing if it is other text.
std::optional<double> read_number(std::string_view cell, const Dialect& dialect);

/// The same for a given decimal mark, and nothing for a missing value.
std::optional<double> read_number_with(std::string_view cell, char decimal);

/// Whether a number such as 1,234 has two readings, and the dialect does not settle which is meant.
bool is_ambiguous_number(std::string_view cell, const Dialect& dialect);

constexpr char other_mark(char decimal) { return decimal == '.' ? ',' : '.'; }

/// The two or more numbers of a cell such as `[0.1, 0.9]`, `[0.1 0.9]` or `tensor([0.1, 0.9])`.
std::optional<std::vector<double>> read_vector(std::string_view cell);

}  // namespace hitmiss
