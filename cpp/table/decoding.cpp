#include "table/decoding.hpp"

#include <algorithm>

#include "csv/field.hpp"
#include "table/texts/dictionary.hpp"
#include "table/texts/recode.hpp"

namespace hitmiss {
namespace {

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text)
    bits |= static_cast<unsigned char>(byte);  // without an early exit, it vectorises
  return bits < 0x80;
}

/// The distinct texts, and for each text its place among them.
std::pair<std::vector<std::string>, std::vector<std::uint32_t>> distinct(
    const std::vector<std::string_view>& texts) {
  Dictionary dictionary;
  std::vector<std::uint32_t> codes(texts.size());
  dictionary.encode(texts, codes.data());
  return {dictionary.texts().strings(), std::move(codes)};
}

template <class Code>
void merge_equal_spellings(TextColumn<Code>& column) {
  auto [spellings, new_code] = distinct({column.spellings.begin(), column.spellings.end()});
  if (spellings.size() == column.spellings.size()) return;
  std::vector<Code> codes(column.codes.size());
  recode<Code>(column.codes, new_code, codes.data());
  column = {std::move(spellings), std::move(codes)};
}

void with_text_column(TypedColumn& column, auto use) {
  if (auto* labels = std::get_if<LabelColumn>(&column)) use(*labels);
  if (auto* keys = std::get_if<KeyColumn>(&column)) use(*keys);
}

}  // namespace

void DecodingBatch::add(std::span<std::string> cells) {
  for (std::string& cell : cells) {
    if (!is_ascii(cell)) cells_.push_back(&cell);
  }
}

void DecodingBatch::add(TypedColumn& column) {
  if (auto* ids = std::get_if<IdColumn>(&column); ids != nullptr && !is_ascii(ids->ids->joined())) {
    add(ids_.emplace_front(ids, ids->ids->strings()).second);
  }
  const std::size_t before = cells_.size();
  with_text_column(column, [&](auto& text) { add(text.spellings); });
  if (cells_.size() > before) columns_.push_back(&column);
}

void DecodingBatch::decode(const Decoder& decoder) {
  if (cells_.empty()) return;
  std::vector<std::string_view> texts;
  texts.reserve(cells_.size());
  for (const std::string* cell : cells_) texts.emplace_back(*cell);
  const auto [encoded, codes] = distinct(texts);
  const std::vector<std::string> decoded = decoder(encoded);
  for (std::size_t index = 0; index < cells_.size(); ++index)
    *cells_[index] = trim_utf8(decoded.at(codes[index]));
  for (TypedColumn* column : columns_)
    with_text_column(*column, [](auto& text) { merge_equal_spellings(text); });
  for (const auto& [column, cells] : ids_) {
    const auto ids = std::make_shared<Texts>();
    for (const std::string& cell : cells) ids->push_back(cell);
    column->ids = ids;
  }
}

}  // namespace hitmiss
