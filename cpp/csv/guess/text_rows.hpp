#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "csv/scanner.hpp"

namespace hitmiss {

/// Gives `visit` the records of `text` until it returns false. Unless `whole`, the last is taken to be cut
/// off. Gives the problem that the scanner met before that, if any.
template <class Visit>
std::optional<Problem> each_record(std::string_view text, const Dialect& dialect, bool whole, Visit visit) {
  constexpr std::size_t piece = 1U << 15U;  // most callers stop early
  Scanner scanner(dialect, true);
  for (bool last = false; !last && !scanner.problem();) {
    scanner.add(text.substr(0, piece));
    text.remove_prefix(std::min(piece, text.size()));
    last = text.empty();
    if (last && whole) scanner.end();
    for (auto records = scanner.next(); !records.empty(); records = scanner.next()) {
      for (const Record& record : records) {
        if (!visit(record)) return {};
      }
    }
  }
  return scanner.problem();
}

using Cells = std::vector<std::string>;

/// The first `count` cells of a record, unquoted and trimmed, in the file's own encoding.
Cells cells_of(const Record& record, std::size_t count, const Dialect& dialect);

/// The number in a cell, with either decimal mark.
std::optional<double> any_number(std::string_view cell);

/// The most frequent of some counts, the largest on a tie; 0 if there are none.
std::size_t most_frequent(const std::vector<std::size_t>& counts);

}  // namespace hitmiss
