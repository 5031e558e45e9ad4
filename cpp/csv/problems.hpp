#pragma once

#include <cstdint>
#include <string_view>

#include "base/problem.hpp"
#include "csv/dialect.hpp"

// What is said about text that does not form a table.
namespace hitmiss {

Problem unclosed_quote(std::uint64_t line, std::string_view field, const Dialect& dialect);
Problem ragged_row(std::uint64_t line, std::string_view row, std::size_t fields, std::size_t columns,
                   const Dialect& dialect);
Problem reordered_header(std::uint64_t line);
Problem no_rows();
Problem record_too_long(std::uint64_t line);
Problem too_many_columns(std::size_t columns);
Problem too_many_lines();

}  // namespace hitmiss
