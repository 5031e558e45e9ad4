#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "csv/field.hpp"
#include "csv/scanner.hpp"

namespace hitmiss {

enum class RowKind {
  data,
  empty,        // no cell holds anything, or it is a ruled line of a printed table
  passed_over,  // a comment, a row of totals, or the header again
};

/// The count of fields up to the last that holds something.
std::uint32_t filled_fields(const Record& record, const Dialect& dialect);
bool is_empty_row(const Record& record, const Dialect& dialect);
/// A record that starts with # is a comment unless it has the shape of a row of `columns` cells.
bool is_comment(const Record& record, std::uint32_t columns, const Dialect& dialect);

/// Tells the rows of a table from the other records among them.
class RowFilter {
 public:
  RowFilter(const Dialect& dialect, std::uint32_t columns);

  /// A quick test that nearly all rows pass. The others are for `judge`.
  [[nodiscard]] bool is_plain_row(const Record& record) const {
    const char* const start = record.bytes + record.bounds[0] + 1;
    const std::uint32_t quotes = *start == quote_ ? 1 : 0;
    const std::uint32_t length = record.bounds[1] - record.bounds[0] - 1 - 2 * quotes;
    if (record.size < columns_ || is_odd_start_[static_cast<unsigned char>(start[quotes])]) return false;
    if ((word_lengths_[opening_of({start + quotes, length})] >> length % 64 & 1U) != 0) return false;
    return record.size == columns_ ||
           record.bounds[record.size] - record.bounds[columns_] == record.size - columns_;
  }

  /// A row with too many cells is refused. So is a short one, if its cells may have moved.
  [[nodiscard]] Result<RowKind> judge(const Record& record) const;

 private:
  static constexpr std::uint32_t openings = 1024;
  /// A number for the first two bytes. The first must be readable even in an empty cell.
  static std::uint32_t opening_of(std::string_view cell) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(cell.data());
    return (bytes[0] * 37U + (cell.size() > 1 ? bytes[1] : 0U)) % openings;
  }

  [[nodiscard]] bool holds_totals(const Record& record) const;
  [[nodiscard]] bool has_header_names(const Record& record) const;
  [[nodiscard]] std::vector<std::string> names_in(const Record& record) const;

  Dialect dialect_;
  char quote_;
  std::uint32_t columns_;
  std::vector<std::string> header_;
  std::vector<std::string> sorted_header_;
  std::array<bool, 256> is_odd_start_{};
  /// By their opening, one bit for each length, modulo 64, of the header's names and the words for totals.
  std::array<std::uint64_t, openings> word_lengths_{};
};

}  // namespace hitmiss
