#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "csv/field.hpp"
#include "csv/scanner.hpp"

namespace hitmiss {

enum class RowKind {
  data,
  empty,        // no cell holds anything, or it only frames a printed table
  passed_over,  // a comment, a row of totals, or the header again
};

/// The count of fields up to the last that holds something.
std::uint32_t filled_fields(const Record& record, const Dialect& dialect);
/// A field as a name of the header, however it is quoted and padded, and without the byte order mark that an
/// appended file may bring.
std::string_view name_in(std::string_view field, Unquoter& unquote);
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
    const auto first = static_cast<unsigned char>(start[quotes]);
    const auto second = static_cast<unsigned char>(length > 1 ? start[quotes + 1] : 0);
    const std::uint32_t lengths = needs_a_look_[page_of_[first]][second];
    if (record.size < columns_) return false;
    if (lengths != 0 && ((lengths >> length % 32 & 1U) != 0 || may_be_padded(start + quotes + length - 1)))
      return false;
    return record.size == columns_ ||
           record.bounds[record.size] - record.bounds[columns_] == record.size - columns_;
  }

  /// A quicker one still, by their sizes and first bytes alone.
  [[nodiscard]] bool are_plain_rows(std::span<const Record> records) const {
    return std::ranges::all_of(records, [&, columns = columns_](const Record& record) {
      return record.size == columns &&
             page_of_[static_cast<unsigned char>(record.bytes[record.bounds[0] + 1])] == 0;
    });
  }

  /// A row with too many cells is refused. So is a short one, if its cells may have moved, and a mark for
  /// rows that a print leaves out.
  [[nodiscard]] Result<RowKind> judge(const Record& record) const;

 private:
  /// Whether a cell's last byte may be a space, a wide one, or a closing quote that has spaces after it.
  [[nodiscard]] bool may_be_padded(const char* last) const {
    return static_cast<signed char>(*last) <= ' ' || *last == quote_;
  }

  void look_for(std::string_view word);
  void look_for_name(const std::string& name);
  [[nodiscard]] bool holds_totals(const Record& record) const;
  [[nodiscard]] bool has_header_names(const Record& record) const;
  [[nodiscard]] std::string compared(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names_in(const Record& record) const;

  Dialect dialect_;
  char quote_;
  std::uint32_t columns_;
  std::vector<std::string> header_;
  std::vector<std::string> sorted_header_;
  /// By the first two bytes of a record's first cell, one bit for each length of that cell, modulo 32. The
  /// first byte names a page: 0 has no bit set, and 1 has all.
  std::array<std::uint8_t, 256> page_of_{};
  std::vector<std::array<std::uint32_t, 256>> needs_a_look_;
};

}  // namespace hitmiss
