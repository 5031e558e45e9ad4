#pragma once

#include <utility>
#include <vector>

#include "table/builders/column_builder.hpp"

namespace hitmiss {

/// Builds a NumberColumn. It refuses text, and a number that could be read in two ways.
class NumberBuilder final : public ColumnBuilder {
 public:
  explicit NumberBuilder(const Dialect& dialect);

  Appended append_cells(std::span<const std::string_view> cells) override;
  Appended append_numbers(std::span<const double> values, std::size_t width) override;
  void reserve(std::size_t rows) override { values_.reserve(rows); }
  void pack(Packer& packer) override { packer.move(values_); }
  Appended absorb(Unpacker& unpacker) override;
  TypedColumn finish() override { return NumberColumn{std::move(values_).into_column()}; }

 private:
  [[nodiscard]] Result<double> read_unusual(std::string_view cell) const;

  Dialect dialect_;
  bool plain_is_sure_;  // 1.234 has one reading
  Buffer<double> values_;
};

/// Builds a VectorColumn. The first cell that is not missing sets how many numbers each must have.
class VectorBuilder final : public ColumnBuilder {
 public:
  Appended append_cells(std::span<const std::string_view> cells) override;
  Appended append_numbers(std::span<const double> values, std::size_t width) override;
  void reserve(std::size_t rows) override;
  void pack(Packer& packer) override;
  Appended absorb(Unpacker& unpacker) override;
  TypedColumn finish() override;

 private:
  Appended require_width(std::size_t width, std::size_t row);
  void append_missing(std::size_t rows);

  std::size_t rows_ = 0;
  std::vector<Buffer<double>> parts_;
};

}  // namespace hitmiss
