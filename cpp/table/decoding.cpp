#include "table/decoding.hpp"

#include <algorithm>

#include "base/blocks.hpp"
#include "base/text.hpp"
#include "base/text_index.hpp"
#include "csv/field.hpp"
#include "table/texts/dictionary.hpp"
#include "table/texts/recode.hpp"

namespace hitmiss {
namespace {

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

/// Takes the twin of a cell off the decoded lines. No encoding changes how many line feeds a cell holds.
std::string_view take_twin(std::string_view& lines, std::string_view cell) {
  std::size_t size = 0;
  for (auto feeds = std::ranges::count(cell, '\n'); feeds >= 0; --feeds)
    size = std::min(lines.find('\n', size), lines.size() - 1) + 1;
  const std::string_view twin = lines.substr(0, size);
  lines.remove_prefix(size);
  return trim_utf8(twin);
}

std::shared_ptr<const Texts> take_twins(std::string_view& lines, const Texts& ids) {
  const auto twins = std::make_shared<Texts>();
  twins->reserve(ids.size(), ids.joined().size());
  each_index(ids.size(), [&](std::uint32_t row) {
    twins->push_back(is_ascii(ids[row]) ? ids[row] : take_twin(lines, ids[row]));
  });
  return twins;
}

std::optional<Problem> confusion_among(std::span<const std::string> decoded) {
  TextIndex unreadable;
  for (const std::string& text : decoded) {
    if (!text.contains("\uFFFD") || unreadable.insert(text)) continue;
    return Problem{.message = concat("Different labels read as ", in_quotes(text),
                                     ", since their bytes don't fit the encoding that the file is read in."),
                   .remedy = "Save the file as UTF-8, or name its encoding with --encoding."};
  }
  return {};
}

}  // namespace

void DecodingBatch::add(std::span<std::string> cells) {
  for (std::string& cell : cells) {
    if (!is_ascii(cell)) cells_.push_back(&cell);
  }
}

void DecodingBatch::add(TypedColumn& column) {
  if (auto* ids = std::get_if<IdColumn>(&column); ids != nullptr && !is_ascii(ids->ids->joined()))
    id_columns_.push_back(ids);
  const std::size_t before = cells_.size();
  with_text_column(column, [&](auto& text) { add(text.spellings); });
  if (cells_.size() > before) columns_.push_back(&column);
}

std::optional<std::string> DecodingBatch::decode(const Decoder& decoder) {
  if (cells_.empty() && id_columns_.empty()) return {};
  std::vector<std::string_view> texts;
  texts.reserve(cells_.size());
  for (const std::string* cell : cells_) texts.emplace_back(*cell);
  auto [spellings, codes] = distinct(texts);

  // One text crosses to the decoder, since each crossing costs more than decoding a cell.
  std::string encoded;
  const auto add_line = [&](std::string_view cell) {
    if (!is_ascii(cell)) encoded.append(cell).push_back('\n');
  };
  std::ranges::for_each(spellings, add_line);
  for (const IdColumn* column : id_columns_)
    each_index(column->ids->size(), [&](std::uint32_t row) { add_line((*column->ids)[row]); });
  const Decoded decoded = decoder(encoded);

  std::string_view lines = decoded.text;
  for (std::string& spelling : spellings) spelling = take_twin(lines, spelling);
  if (!columns_.empty()) confusion_ = confusion_among(spellings);
  for (IdColumn* column : id_columns_) column->ids = take_twins(lines, *column->ids);
  for (std::size_t index = 0; index < cells_.size(); ++index) *cells_[index] = spellings[codes[index]];
  for (TypedColumn* column : columns_)
    with_text_column(*column, [](auto& text) { merge_equal_spellings(text); });
  return decoded.guessed_code_page;
}

}  // namespace hitmiss
