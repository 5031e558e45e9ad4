#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "csv/dialect.hpp"

namespace hitmiss {

/// Finds where the table starts below any titles and comments, and whether it has a header, within what
/// `choice` fixes. Sets that in `dialect`, whose punctuation must be right. Gives a name for each column, in
/// the file's own encoding and empty where the file has none.
Result<std::vector<std::string>> guess_layout(std::string_view head, bool whole, const DialectChoice& choice,
                                              Dialect& dialect);

}  // namespace hitmiss
