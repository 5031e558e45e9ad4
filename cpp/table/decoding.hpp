#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "table/sample.hpp"
#include "table/table.hpp"

namespace hitmiss {

/// Collects the cells of one file that are not ASCII, so that one call of the decoder sees them all.
class DecodingBatch {
 public:
  /// The cells must stay where they are until `decode`.
  void add(std::span<std::string> cells);
  void add(TypedColumn& column);

  /// Turns the cells into UTF-8 and trims them. Spellings of a column that become equal are merged.
  /// Gives the code page, if the decoder had to guess one.
  std::optional<std::string> decode(const Decoder& decoder);
  /// Afterwards: the refusal of columns whose spellings became equal through bytes that could not be read.
  [[nodiscard]] const std::optional<Problem>& confusion() const { return confusion_; }

 private:
  std::vector<std::string*> cells_;
  std::vector<TypedColumn*> columns_;
  std::vector<IdColumn*> id_columns_;
  std::optional<Problem> confusion_;
};

}  // namespace hitmiss
