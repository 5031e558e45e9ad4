#pragma once

#include <algorithm>
#include <utility>

#include "table/builders/column_builder.hpp"

namespace hitmiss {

/// Builds an IdColumn. It refuses nothing.
class IdBuilder final : public ColumnBuilder {
 public:
  Appended append_cells(std::span<const std::string_view> cells) override {
    ids_.append(cells);
    return {};
  }
  void reserve(std::size_t rows) override {
    const std::uint64_t mean_size = ids_.joined().size() / std::max(ids_.size(), 1U);
    ids_.reserve(rows, rows * (mean_size + 2));  // running numbers get longer
  }
  void pack(Packer& packer) override { ids_.pack(packer); }
  Appended absorb(Unpacker& unpacker) override {
    ids_.absorb(unpacker);
    return {};
  }
  TypedColumn finish() override { return IdColumn{std::make_shared<const Texts>(std::move(ids_))}; }

 private:
  Texts ids_;
};

}  // namespace hitmiss
