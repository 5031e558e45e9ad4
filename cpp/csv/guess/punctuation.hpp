#pragma once

#include <string_view>

#include "base/problem.hpp"
#include "csv/dialect.hpp"

namespace hitmiss {

/// The delimiter, the quote and its escape that part the head of a file into the most regular rows, within
/// what `choice` fixes. `skip` is the chosen one, or passes over Excel's `sep=` line.
Result<Dialect> guess_punctuation(std::string_view head, bool whole, const DialectChoice& choice);

}  // namespace hitmiss
