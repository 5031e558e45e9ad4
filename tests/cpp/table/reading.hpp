#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "table/csv_reader.hpp"

// Reads texts as the product reads files, and prints what came out so that tests can compare it.
namespace hitmiss::testing {

inline Result<Sample> sample_of(std::string_view text, const DialectChoice& choice = {}) {
  return sample_csv({.file_name = "test.csv", .head = text, .whole = true}, choice, already_utf8);
}

/// `kinds` has a letter for each column: l(abel), k(ey), n(umber), v(ector), i(d), or - to leave it out.
inline ReadOrder order_for(const Sample& sample, std::string_view kinds) {
  ReadOrder order{.dialect = sample.dialect};
  for (const auto& column : sample.columns) order.headers.push_back(column.header);
  for (std::uint32_t index = 0; index < kinds.size(); ++index) {
    const auto kind = std::string_view("lknvi").find(kinds[index]);
    if (kind != std::string_view::npos) order.requests.push_back({index, static_cast<ColumnKind>(kind)});
  }
  return order;
}

inline Result<void> feed(CsvReader& reader, std::string_view text, std::size_t chunk = SIZE_MAX) {
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, chunk);
    std::ranges::copy(piece, reader.room(piece.size()).begin());
    if (auto consumed = reader.consume(piece.size()); !consumed) return consumed;
    text.remove_prefix(piece.size());
  }
  return {};
}

inline Result<ReadResult> read_whole(const ReadOrder& order, std::string_view text,
                                     std::size_t chunk = SIZE_MAX, const Decoder& decode = already_utf8) {
  CsvReader reader(order);
  return feed(reader, text, chunk).and_then([&] { return reader.finish(decode); });
}

/// Offers the reader all that helpers find, in slices that end at the first line feed after `slice` bytes.
/// Each helper starts at a line, which may be inside quotes, and packs up to three slices.
inline Result<ReadResult> read_sliced(ReadOrder order, std::string_view text, std::size_t slice) {
  CsvReader owner(order);
  order.from_start = false;
  std::size_t front = 0;
  const auto line_after = [&](std::size_t at) {
    return std::min(text.find('\n', at + slice), text.size()) + 1;
  };
  for (std::size_t at = line_after(0); line_after(at) <= text.size();) {
    CsvReader helper(order);
    std::size_t start = at;
    for (int slices = 0; slices < 3 && line_after(at) <= text.size(); ++slices) {
      const std::size_t from = std::exchange(at, line_after(at));
      if (!feed(helper, text.substr(from, at - from))) break;
      const auto [bytes, packed] = helper.pack();
      Parcel parcel(packed.size());
      std::ranges::copy(packed, parcel.room().begin());
      const auto absorbed =
          feed(owner, text.substr(front, start - front)).and_then([&] { return owner.absorb(parcel); });
      if (!absorbed) return std::unexpected(absorbed.error());
      front = start + (*absorbed ? bytes : 0);
      start += bytes;
    }
  }
  return feed(owner, text.substr(front)).and_then([&] { return owner.finish(already_utf8); });
}

inline std::string printed(double value) { return std::isnan(value) ? "_" : number_text(value); }

inline std::string printed(const TypedColumn& column, std::uint32_t row) {
  if (const auto* labels = std::get_if<LabelColumn>(&column)) return labels->spellings.at(labels->codes[row]);
  if (const auto* keys = std::get_if<KeyColumn>(&column)) return keys->spellings.at(keys->codes[row]);
  if (const auto* ids = std::get_if<IdColumn>(&column)) return std::string((*ids->ids)[row]);
  if (const auto* numbers = std::get_if<NumberColumn>(&column)) return printed(numbers->values[row]);
  std::string text;
  for (const auto& part : std::get<VectorColumn>(column).parts) text += concat('<', printed(part[row]), '>');
  return text;
}

/// Rows as "2:cat|0.5 3:dog|_", each after its line, then the lines passed over as " #4".
inline std::string printed(const Table& table) {
  std::string text;
  for (std::uint32_t row = 0; row < table.rows; ++row) {
    text += concat(row > 0 ? " " : "", table.lines.line_of(row));
    for (const auto& column : table.columns)
      text += concat(&column == table.columns.data() ? ':' : '|', printed(column, row));
  }
  for (const auto line : table.passed_over) text += concat(" #", line);
  return text;
}

inline std::string printed(const Problem& problem) {
  return concat("line ", problem.line.value_or(0), ", ", problem.column.value_or("no column"), ": ",
                problem.message, ' ', problem.remedy.value_or(""));
}

inline std::string printed(const Result<ReadResult>& read) {
  return read ? printed(read->table) : printed(read.error());
}

/// The headers and rows of a text as "y|p / 2:cat|0.5", or its problem. Only `head` bytes are sampled.
inline std::string table_in(std::string_view text, std::string_view kinds, const DialectChoice& choice = {},
                            std::size_t head = SIZE_MAX) {
  const auto sample =
      sample_csv({.head = text.substr(0, head), .whole = head >= text.size()}, choice, already_utf8);
  if (!sample) return printed(sample.error());
  const auto read = read_whole(order_for(*sample, kinds), text);
  if (!read) return printed(read);
  std::string headers;
  for (const auto& column : sample->columns)
    headers += concat(&column == sample->columns.data() ? "" : "|", column.header);
  return concat(headers, " / ", printed(read));
}

}  // namespace hitmiss::testing
