#pragma once

#include <span>
#include <string>
#include <vector>

#include "csv/guess/text_rows.hpp"

namespace hitmiss {

/// The words, in lower case, that mark a spreadsheet's row of totals when they stand in this table's first
/// column. A word that may be a class of the table is not among them.
std::vector<std::string> guess_total_words(const Cells& names, std::span<const std::string> first_column);

}  // namespace hitmiss
