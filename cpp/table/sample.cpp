#include "table/sample.hpp"

#include <algorithm>

#include "csv/guess/decimal.hpp"
#include "csv/guess/layout.hpp"
#include "csv/guess/punctuation.hpp"
#include "csv/guess/signature.hpp"
#include "csv/limits.hpp"
#include "csv/problems.hpp"
#include "csv/row_filter.hpp"
#include "table/decoding.hpp"

namespace hitmiss {
namespace {

/// How many leading rows to take: fewer from a wide file, to bound the cells.
std::size_t rows_to_sample(std::size_t columns) {
  return std::clamp<std::size_t>(50'000 / columns, 20, 1000);
}

/// Takes the rows of a file's head, and notes in `sample` their lines and whether they are all.
Result<std::vector<Cells>> leading_rows(const Excerpt& excerpt, std::uint32_t columns, Sample& sample) {
  const Dialect& dialect = sample.dialect;
  const RowFilter filter(dialect, columns);
  std::vector<Cells> rows;
  std::optional<Problem> refusal;
  bool header_due = dialect.header;
  // Where full rows end with a blank, one that ends with a blank in place of a cell may lack any of its
  // cells.
  bool padded = false;
  std::optional<Problem> short_row;
  sample.complete = excerpt.whole;
  const auto problem = each_record(excerpt.head, dialect, excerpt.whole, [&](const Record& record) {
    if (std::exchange(header_due, false)) return true;
    const auto kind = filter.is_plain_row(record) ? RowKind::data : filter.judge(record);
    if (!kind) refusal = kind.error();
    if (kind != RowKind::data) return kind.has_value();
    if (rows.size() == rows_to_sample(columns)) {
      sample.complete = false;
      return false;
    }
    if (dialect.delimiter == ' ') {
      padded = padded || record.size > columns;
      if (const auto filled = filled_fields(record, dialect); !short_row && filled > 1 && filled < columns)
        short_row = ragged_row(record.line, record.text(), filled, columns, dialect);
    }
    rows.push_back(cells_of(record, columns, dialect));
    sample.lines.push_back(record.line);
    return true;
  });
  if (padded && short_row) refusal = short_row;
  if (refusal || problem) return std::unexpected(refusal ? *refusal : *problem);
  if (!rows.empty()) return rows;
  if (excerpt.whole) return std::unexpected(no_rows());
  return std::unexpected(Problem{.message = "No row ends in the first part of the file.",
                                 .line = dialect.skip + (header_due || !dialect.header ? 1 : 2),
                                 .remedy = "Look for a quote that is not closed."});
}

/// Up to `count` rows, evenly spread, from a piece that starts anywhere. If it starts inside quotes, its
/// records make no sense; so there are none unless nearly all have the table's shape.
std::vector<Cells> rows_within(std::string_view piece, std::uint32_t columns, Dialect dialect,
                               std::size_t count) {
  piece.remove_prefix(std::min(piece.size(), piece.find_first_of("\r\n")));
  dialect.skip = 0;
  const RowFilter filter(dialect, columns);
  const auto is_row = [&](const Record& record) {
    return filter.is_plain_row(record) || (record.size >= columns && filter.judge(record) == RowKind::data);
  };
  std::size_t sound = 0;
  std::size_t unsound = 0;
  const auto problem = each_record(piece, dialect, false, [&](const Record& record) {
    ++(is_row(record) ? sound : unsound);
    return true;
  });
  std::vector<Cells> rows;
  if (problem || unsound * 10 > sound) return rows;

  // The first record may be the end of a quoted cell. An odd step does not fall in with alternating rows.
  const std::size_t step = (sound / count + 1) | 1U;
  std::size_t seen = 0;
  each_record(piece, dialect, false, [&](const Record& record) {
    ++seen;
    if (seen % step == 0 && seen > 1 && is_row(record)) rows.push_back(cells_of(record, columns, dialect));
    return true;
  });
  return rows;
}

/// A spreadsheet that did not split a file on opening it saves each line as one quoted cell.
bool has_quoted_lines(const Cells& names, std::span<const Cells> rows) {
  if (names.size() != 1) return false;
  const auto commas = std::ranges::count(names[0], ',');
  return commas > 0 && std::ranges::all_of(
                           rows, [&](const Cells& row) { return std::ranges::count(row[0], ',') >= commas; });
}

Result<Sample> take_sample(const Excerpt& excerpt, const DialectChoice& choice, const Decoder& decode) {
  if (const auto problem = not_a_text_table(excerpt.head)) return std::unexpected(*problem);
  const auto punctuation = guess_punctuation(excerpt.head, excerpt.whole, choice);
  if (!punctuation) return std::unexpected(punctuation.error());
  Sample sample{.file_name = excerpt.file_name, .dialect = *punctuation};
  auto names = guess_layout(excerpt.head, excerpt.whole, choice, sample.dialect);
  if (!names) return std::unexpected(names.error());
  const auto columns = static_cast<std::uint32_t>(names->size());

  auto rows = leading_rows(excerpt, columns, sample);
  if (!rows) return std::unexpected(rows.error());
  if (has_quoted_lines(*names, *rows)) {
    return std::unexpected(Problem{
        .message = "Each line is one cell, with all its columns inside.",
        .line = sample.dialect.skip + 1,
        .remedy = "Split the lines with the spreadsheet's Text to Columns, and save the file again."});
  }
  for (const std::string_view piece : sample.complete ? std::span<const std::string_view>() : excerpt.later) {
    const std::size_t count = rows_to_sample(columns) / 2 / excerpt.later.size() + 1;
    std::ranges::move(rows_within(piece, columns, sample.dialect, count), std::back_inserter(*rows));
  }
  guess_decimal(*rows, choice, sample.dialect);

  DecodingBatch batch;
  batch.add(*names);
  for (Cells& row : *rows) batch.add(row);
  batch.decode(decode);
  for (std::uint32_t index = 0; index < columns; ++index) {
    SampleColumn& column = sample.columns.emplace_back(std::move((*names)[index]));
    column.cells.reserve(rows->size());
    for (Cells& row : *rows) column.cells.push_back(std::move(row[index]));
  }
  return sample;
}

}  // namespace

Result<Sample> sample_csv(const Excerpt& excerpt, const DialectChoice& choice, const Decoder& decode) {
  return take_sample(excerpt, choice, decode).transform_error([&](Problem problem) {
    problem.file = excerpt.file_name;
    return problem;
  });
}

}  // namespace hitmiss
