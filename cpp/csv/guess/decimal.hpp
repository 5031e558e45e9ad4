#pragma once

#include <span>

#include "csv/guess/text_rows.hpp"

namespace hitmiss {

/// Sets the dialect's decimal mark, and how sure it is, from sampled rows of equal length. Only columns of
/// numbers count, and in them only cells such as 0,25 that can be read in one way alone.
void guess_decimal(std::span<const Cells> rows, const DialectChoice& choice, Dialect& dialect);

}  // namespace hitmiss
