#include "table/builders/number_builders.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "csv/fractions.hpp"
#include "csv/limits.hpp"
#include "csv/plain_number.hpp"

namespace hitmiss {
namespace {

std::unexpected<Refusal> refuse(std::size_t row, std::string message, Cause cause = Cause::bad_value) {
  return std::unexpected(Refusal{row, {.cause = cause, .message = std::move(message)}});
}

/// Reads the cells whose values are still NaN, up to the first that is neither empty nor a plain number, and
/// gives the count of those before it.
[[gnu::flatten, gnu::noinline]] std::size_t read_plain_cells(std::span<const std::string_view> cells,
                                                             char decimal, double* values) {
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (!std::isnan(values[row])) continue;
    if (read_plain_number(cells[row], decimal, values[row]) != cells[row].size()) return row;
  }
  return cells.size();
}

}  // namespace

NumberBuilder::NumberBuilder(const Dialect& dialect)
    // Thousands of builders need no copy of the header.
    : dialect_{.delimiter = dialect.delimiter,
               .decimal = dialect.decimal,
               .decimal_known = dialect.decimal_known,
               .grouped = dialect.grouped},
      plain_is_sure_(!is_ambiguous_number(concat('1', dialect.decimal, "234"), dialect)) {}

Appended NumberBuilder::append_cells(std::span<const std::string_view> cells) {
  const std::span<double> values = values_.extend(cells.size());
  if (plain_is_sure_) read_fractions(cells, dialect_.decimal, values.data());
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (plain_is_sure_) row += read_plain_cells(cells.subspan(row), dialect_.decimal, &values[row]);
    if (row == cells.size()) break;
    const auto value = read_unusual(cells[row]);
    if (!value) return std::unexpected(Refusal{row, value.error()});
    values[row] = *value;
  }
  return {};
}

Result<double> NumberBuilder::read_unusual(std::string_view cell) const {
  const auto value = read_number(cell, dialect_);
  if (value && !is_ambiguous_number(cell, dialect_)) return *value;

  Problem problem{.cause = Cause::bad_value};
  if (value) {
    problem.message = concat("The number ", in_quotes(cell), " could mean ", *read_number_with(cell, '.'),
                             " or ", *read_number_with(cell, ','), '.');
    problem.remedy = "Name the decimal mark with --decimal . or --decimal ,";
  } else if (const char other = other_mark(dialect_.decimal); read_number_with(cell, other)) {
    problem.message = concat("The number ", in_quotes(cell), " does not fit the decimal ",
                             other == ',' ? "point" : "comma", " that the file is read with.");
    problem.remedy = concat("Write all numbers in one way, or name the decimal mark with --decimal ", other);
  } else {
    problem.message = concat(in_quotes(cell), " is not a number.");
    problem.remedy = "Correct the cell, or leave it empty if the value is missing.";
  }
  return std::unexpected(problem);
}

Appended NumberBuilder::append_numbers(std::span<const double> values, std::size_t width) {
  if (width != 1) return ColumnBuilder::append_numbers(values, width);
  values_.append(values);
  return {};
}

Appended NumberBuilder::absorb(Unpacker& unpacker) {
  unpacker.take(values_);
  return {};
}

Appended VectorBuilder::append_cells(std::span<const std::string_view> cells) {
  for (std::size_t row = 0; row < cells.size(); ++row) {
    const std::string_view cell = cells[row];
    if (const auto values = read_vector(cell)) {
      if (auto fits = require_width(values->size(), row); !fits) return fits;
      for (std::size_t part = 0; part < parts_.size(); ++part) parts_[part].push_back((*values)[part]);
      ++rows_;
    } else if (cell == "[]" || std::isnan(read_number(cell, {}).value_or(0))) {
      append_missing(1);
    } else if (cell.contains("...")) {
      return refuse(row,
                    concat("The list ", in_quotes(cell), " was cut short with ... when it was printed."));
    } else {
      return refuse(row, concat(in_quotes(cell), " is not a list of numbers."));
    }
  }
  return {};
}

Appended VectorBuilder::append_numbers(std::span<const double> values, std::size_t width) {
  if (width == 1) return ColumnBuilder::append_numbers(values, width);
  if (auto fits = require_width(width, 0); !fits) return fits;
  const std::size_t rows = values.size() / width;
  for (std::size_t part = 0; part < width; ++part) {
    const std::span<double> added = parts_[part].extend(rows);
    for (std::size_t row = 0; row < rows; ++row) added[row] = values[row * width + part];
  }
  rows_ += rows;
  return {};
}

void VectorBuilder::reserve(std::size_t rows) {
  for (auto& part : parts_) part.reserve(rows);
}

void VectorBuilder::pack(Packer& packer) {
  packer.put(std::exchange(rows_, 0));
  packer.put(parts_.size());
  for (auto& part : std::exchange(parts_, {})) packer.move(part);
}

Appended VectorBuilder::absorb(Unpacker& unpacker) {
  const std::size_t rows = unpacker.take();
  const std::size_t width = unpacker.take();
  if (width == 0) {
    append_missing(rows);
    return {};
  }
  if (Appended fits = require_width(width, 0); !fits) {
    Buffer<double> part;
    const std::span<double> values = unpacker.take(part);
    fits.error().row =
        std::ranges::find_if_not(values, [](double value) { return std::isnan(value); }) - values.begin();
    return fits;
  }
  for (auto& part : parts_) unpacker.take(part);
  rows_ += rows;
  return {};
}

TypedColumn VectorBuilder::finish() {
  VectorColumn column;
  for (auto& part : parts_) column.parts.push_back(std::move(part).into_column());
  return column;
}

Appended VectorBuilder::require_width(std::size_t width, std::size_t row) {
  if (width > max_columns) {
    return refuse(row, concat("The list is longer than the limit of ", counted(max_columns, "number"), '.'),
                  Cause::past_limit);
  }
  if (parts_.empty()) {
    parts_.resize(width);
    append_missing(std::exchange(rows_, 0));
  }
  if (width == parts_.size()) return {};
  return refuse(row, concat("The list has ", counted(width, "number"), ", but those before it have ",
                            parts_.size(), '.'));
}

void VectorBuilder::append_missing(std::size_t rows) {
  for (auto& part : parts_) std::ranges::fill(part.extend(rows), no_number);
  rows_ += rows;
}

}  // namespace hitmiss
