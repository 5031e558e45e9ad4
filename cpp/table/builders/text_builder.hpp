#pragma once

#include "table/builders/column_builder.hpp"
#include "table/texts/cell_coder.hpp"

namespace hitmiss {

/// Builds a LabelColumn or a KeyColumn.
template <class Code>
class TextBuilder final : public ColumnBuilder {
 public:
  explicit TextBuilder(const Dialect& dialect) : decimal_(dialect.decimal) {}

  Appended append_cells(std::span<const std::string_view> cells) override;
  void reserve(std::size_t rows) override { codes_.reserve(rows); }
  void pack(Packer& packer) override;
  Appended absorb(Unpacker& unpacker) override;
  TypedColumn finish() override;

 private:
  [[nodiscard]] bool is_past_limit() const;
  [[nodiscard]] Problem too_many_labels() const;

  char decimal_;
  CellCoder coder_;
  Buffer<Code> codes_;
};

}  // namespace hitmiss
