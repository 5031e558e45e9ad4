#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/problem.hpp"
#include "csv/dialect.hpp"
#include "table/packing.hpp"
#include "table/table.hpp"

namespace hitmiss {

/// Why a builder can't take one of the rows that it was given. The reader knows the line and the column.
struct Refusal {
  std::size_t row = 0;  // among those given
  Problem problem;
};
using Appended = std::expected<void, Refusal>;

/// Collects one column from rows that come a few at a time. After a refusal it is of no further use.
class ColumnBuilder {
 public:
  virtual ~ColumnBuilder() = default;

  /// One unquoted and trimmed cell for each row, with `cell_padding` readable bytes after it.
  virtual Appended append_cells(std::span<const std::string_view> cells) = 0;
  /// Row i holds `texts[codes[i]]`.
  Appended append_texts(const Texts& texts, std::span<const std::uint32_t> codes);
  /// `width` numbers for each row. Unless a builder knows better, they are read as the text that they print
  /// as.
  virtual Appended append_numbers(std::span<const double> values, std::size_t width);
  virtual void reserve(std::size_t rows) = 0;

  /// Hands over the rows so far, and starts afresh.
  virtual void pack(Packer& packer) = 0;
  /// Appends the rows that a builder of the same kind packed.
  virtual Appended absorb(Unpacker& unpacker) = 0;

  /// Spellings are still in the file's own encoding.
  virtual TypedColumn finish() = 0;
};

std::unique_ptr<ColumnBuilder> make_builder(ColumnKind kind, const Dialect& dialect);

/// How messages name a column: by its header, or by its number if it has none.
std::string column_name(std::span<const std::string> headers, std::uint32_t index);

}  // namespace hitmiss
