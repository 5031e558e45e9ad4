#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/text_index.hpp"
#include "csv/guess/text_rows.hpp"

namespace hitmiss {

/// Weighs whether a row holds values or names, by how its cells fit the other rows of their columns.
class RowLikeness {
 public:
  /// `rows` must outlive this. They may include the header, and be of any length.
  explicit RowLikeness(std::span<const Cells* const> rows);

  /// Above 0 for values, below 0 for names, and 0 where nothing tells.
  [[nodiscard]] double of(const Cells& row) const;
  /// Whether the cells are usual names, or text above numbers, with little that speaks against it.
  [[nodiscard]] bool is_plainly_names(const Cells& row) const;
  /// Whether each cell of `header` is also a value in its column, so that a row could equal it.
  [[nodiscard]] bool could_be_a_row(const Cells& header) const;

 private:
  struct Uses {
    const Cells* first = nullptr;
    std::size_t times = 0;
    bool is_value = false;  // it is in rows that differ, or in two equal rows in a row
  };
  struct Tally {
    std::size_t filled = 0;
    std::size_t numbers = 0;
    std::size_t integers = 0;  // written with digits alone
    std::size_t in_unit_range = 0;
    std::size_t with_digits = 0;
    std::size_t bytes = 0;
    TextMap<Uses> distinct;  // only in columns of text, and in the first

    [[nodiscard]] bool is_numeric() const { return numbers > 0 && numbers * 2 >= filled; }
    /// Whether `cell` is in this column in a row that is not a copy of `row`, as a repeated header is.
    [[nodiscard]] bool has_elsewhere(std::string_view cell, const Cells& row) const;
  };

  void count_uses(std::span<const Cells* const> rows, std::size_t index);
  [[nodiscard]] double of_text(const Cells& row, std::size_t index) const;
  [[nodiscard]] static double of_number(std::string_view cell, double value, const Tally& column);
  [[nodiscard]] double of_numbering(const Cells& row, std::size_t start, std::size_t end) const;

  std::vector<Tally> columns_;
};

}  // namespace hitmiss
