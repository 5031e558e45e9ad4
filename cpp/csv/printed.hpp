#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/problem.hpp"
#include "csv/dialect.hpp"
#include "csv/scanner.hpp"

// What pandas, R, Spark and others add to a table when they print it.
namespace hitmiss {

/// Whether a line looks like R's list of the columns' types.
bool lists_types(std::string_view line, const Dialect& dialect);
/// Whether a line is a rule, a code fence or a footer: no row, and no sign of a missing one.
bool frames_a_print(std::string_view line, const Dialect& dialect);

/// The refusal of a record that stands for rows or columns that were not printed. A row of dots that is
/// not padded may be labels, so it counts only if `dots_are_no_labels`.
std::optional<Problem> cut_among_rows(const Record& record, const Dialect& dialect, bool dots_are_no_labels);
/// The refusal of a header that shows that not all columns are beside it.
std::optional<Problem> cut_in_header(std::string_view text, std::span<const std::string> names,
                                     std::uint64_t line, const Dialect& dialect);

/// Those of these lines that can be as wide as a row start with #, `, one of these bytes, or one of these
/// cells.
std::string_view initials_of_print_marks(const Dialect& dialect);
constexpr auto words_of_print_marks = std::to_array<std::string_view>({"..", "...", "…", "Name:", "dtype:"});

}  // namespace hitmiss
