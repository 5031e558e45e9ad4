#include "table/builders/column_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "table/builders/id_builder.hpp"
#include "table/builders/number_builders.hpp"
#include "table/builders/text_builder.hpp"

namespace hitmiss {
namespace {

/// Whole numbers get all their digits, so that an id is spelled as in a text file.
std::string printed(double value) {
  const bool whole = std::abs(value) < 1e18 && value == std::trunc(value);
  return whole ? std::to_string(static_cast<std::int64_t>(value)) : number_text(value);
}

std::string printed(std::span<const double> row) {
  if (std::ranges::all_of(row, [](double value) { return std::isnan(value); })) return "";
  if (row.size() == 1) return printed(row.front());
  std::string text;
  for (const double value : row) text += concat(text.empty() ? "[" : ", ", printed(value));
  return text + ']';
}

}  // namespace

Appended ColumnBuilder::append_numbers(std::span<const double> values, std::size_t width) {
  Texts texts;
  for (const char digit : std::string_view("0123456789")) texts.push_back({&digit, 1});
  std::vector<std::uint32_t> codes(values.size() / width);
  for (std::size_t row = 0; row < codes.size(); ++row) {
    const double first = values[row * width];
    // Most labels are one digit, and need no printing.
    const bool is_digit = width == 1 && first >= 0 && first <= 9 && first == std::trunc(first);
    codes[row] = is_digit ? static_cast<std::uint32_t>(first) : texts.size();
    if (!is_digit) texts.push_back(printed(values.subspan(row * width, width)));
  }
  return append_texts(texts, codes);
}

Appended ColumnBuilder::append_texts(const Texts& texts, std::span<const std::uint32_t> codes) {
  std::vector<std::string_view> cells(codes.size());
  std::ranges::transform(codes, cells.begin(), [&](std::uint32_t code) { return texts[code]; });
  return append_cells(cells);
}

std::unique_ptr<ColumnBuilder> make_builder(ColumnKind kind, const Dialect& dialect) {
  switch (kind) {
    case ColumnKind::label:
      return std::make_unique<TextBuilder<std::uint16_t>>(dialect);
    case ColumnKind::key:
      return std::make_unique<TextBuilder<std::uint32_t>>(dialect);
    case ColumnKind::id:
      return std::make_unique<IdBuilder>();
    case ColumnKind::number:
      return std::make_unique<NumberBuilder>(dialect);
    case ColumnKind::vector:
      return std::make_unique<VectorBuilder>();
  }
  std::unreachable();
}

std::string column_name(std::span<const std::string> headers, std::uint32_t index) {
  return index < headers.size() && !headers[index].empty() ? headers[index] : concat("column ", index + 1);
}

}  // namespace hitmiss
