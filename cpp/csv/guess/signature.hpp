#pragma once

#include <optional>
#include <string_view>

#include "base/problem.hpp"

namespace hitmiss {

/// Says what a file is, if its first bytes show that it is empty or no text table.
std::optional<Problem> not_a_text_table(std::string_view head);

}  // namespace hitmiss
