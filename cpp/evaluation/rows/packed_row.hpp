#pragma once

#include <span>
#include <string>

namespace hitmiss {

/// A row's UTF-8 cells as one text, which is far cheaper to hand over than a text for each: the items of a
/// JSON array, without its brackets.
std::string packed_row(std::span<const std::string> cells);

}  // namespace hitmiss
