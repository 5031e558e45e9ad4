#include "csv/guess/lines.hpp"

#include <algorithm>

#include "base/text_index.hpp"
#include "csv/field.hpp"
#include "csv/printed.hpp"
#include "csv/row_filter.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t rows_to_weigh = 1000;
constexpr std::size_t cells_to_weigh = 5'000;
constexpr std::size_t columns_to_weigh = 100;

Line line_of(const Record& record, std::uint32_t width, const Dialect& dialect) {
  Line line{.text = std::string(record.text()),
            .number = record.line,
            .fields = record.size,
            .reach = filled_fields(record, dialect),
            .comment = is_comment(record, width, dialect)};
  Unquoter unquote(dialect);
  for (std::uint32_t index = 0; index < std::min(line.reach, columns_to_weigh); ++index)
    line.cells.emplace_back(name_in(record[index], unquote));
  line.prose = dialect.delimiter != ' ' && line.reach > 1;
  for (std::uint32_t index = 1; index < line.reach; ++index)
    line.prose = line.prose && record[index].starts_with(' ');
  return line;
}

Cells split(std::string_view text, Dialect dialect) {
  dialect.skip = 0;
  Cells cells;
  each_record(text, dialect, true, [&](const Record& record) {
    cells = cells_of(record, filled_fields(record, dialect), dialect);
    return false;
  });
  return cells;
}

}  // namespace

bool has_types_under_header(std::string_view head, bool whole, const Dialect& dialect) {
  if (dialect.delimiter != ' ') return false;
  std::size_t rows = 0;
  std::vector<std::size_t> places;
  std::ignore = each_record(head, dialect, whole, [&](const Record& record) {
    if (lists_types(record.text(), dialect)) places.push_back(rows);
    rows += is_comment(record, 0, dialect) || is_empty_row(record, dialect) ? 0 : 1;
    return rows < rows_to_weigh;
  });
  return places.size() == 1 && (places.front() == 1 || places.front() == 2);
}

Lines leading_lines(std::string_view head, bool whole, const Dialect& dialect) {
  // What is a comment depends on the width of the table, so that is found first.
  std::vector<std::size_t> widths;
  std::vector<std::size_t> reaches;
  std::size_t count = 0;
  std::size_t cells = 0;
  Lines lines;
  lines.problem = each_record(head, dialect, whole, [&](const Record& record) {
    if (is_empty_row(record, dialect)) return true;
    ++count;
    if (is_comment(record, 0, dialect)) return true;
    if (record.size > 1) widths.push_back(record.size);
    if (const auto reach = filled_fields(record, dialect); reach > 1) reaches.push_back(reach);
    cells += std::min<std::size_t>(record.size, columns_to_weigh);
    return count < rows_to_weigh && cells < cells_to_weigh;
  });
  const auto width = static_cast<std::uint32_t>(std::max<std::size_t>(most_frequent(widths), 1));
  lines.reach = std::max<std::size_t>(most_frequent(reaches), 1);
  each_record(head, dialect, whole, [&](const Record& record) {
    if (!is_empty_row(record, dialect)) {
      lines.all.push_back(line_of(record, width, dialect));
    } else if (!lines.all.empty() && filled_fields(record, dialect) > 0) {
      lines.all.back().above_frame |= record.line == lines.all.back().number + 1;
    }
    return lines.all.size() < count;
  });
  return lines;
}

Cells names_on(const Line& line, std::size_t columns, Dialect dialect) {
  std::string_view text = line.text;
  if (!trim(text).starts_with('#') ||
      (line.cells[0] == "#" && line.reach == columns && (dialect.delimiter != ' ' || !text.contains(','))))
    return split(text, dialect);
  text.remove_prefix(std::min(text.size(), text.find_first_not_of("# ", text.find('#'))));
  Cells names = split(text, dialect);
  for (const char delimiter : {dialect.delimiter, ',', ' '}) {
    dialect.delimiter = delimiter;
    Cells other = split(text, dialect);
    if (other.size() == columns &&
        std::ranges::none_of(other, [](auto& name) { return name.ends_with(','); }))
      return other;
  }
  return names;
}

bool start_with_row_names(std::span<const Line> rows, const Line& header, const Dialect& dialect) {
  TextIndex names;
  std::size_t repeats = 0;
  std::size_t split_fractions = 0;
  for (const Line& row : rows) {
    if (row.comment) continue;
    if (row.cells == header.cells) break;
    if (!names.insert(row.cells[0])) ++repeats;
    const std::size_t last = row.cells.size() - 1;
    if (last > 0 && row.cells[last - 1] == "0" && row.cells[last].size() > 1 &&
        std::ranges::all_of(row.cells[last], is_digit)) {
      ++split_fractions;
    }
  }
  // An unquoted decimal comma also makes each row one field longer.
  return repeats == 0 && (dialect.delimiter != ',' || split_fractions * 2 <= names.size());
}

}  // namespace hitmiss
