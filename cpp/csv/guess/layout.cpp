#include "csv/guess/layout.hpp"

#include <algorithm>

#include "csv/guess/table_start.hpp"
#include "csv/guess/totals.hpp"
#include "csv/limits.hpp"
#include "csv/printed.hpp"
#include "csv/problems.hpp"

namespace hitmiss {
namespace {

/// Whether the second and third line give each column's type and role, as Orange writes them.
bool has_type_lines(std::span<const Line> lines) {
  const auto is_type = [](const std::string& cell) {
    return cell == "continuous" || cell == "discrete" || cell == "string";
  };
  const auto is_role = [](const std::string& cell) {
    return cell.empty() || cell.starts_with("class") || cell.starts_with("meta") || cell == "weight";
  };
  return lines.size() > 3 && std::ranges::any_of(lines[1].cells, is_type) &&
         std::ranges::all_of(lines[2].cells, is_role);
}

/// The fields of the header (`named`) or else of the usual row, less those at the end that no row fills.
std::size_t width_of(std::span<const Line> rows, std::size_t named) {
  std::vector<std::size_t> widths;
  for (const Line& row : rows) {
    if (!row.comment) widths.push_back(row.fields);
  }
  const std::size_t usual = named > 0 ? named : most_frequent(widths);
  std::size_t width = 0;
  for (const Line& row : rows) {
    if (!row.comment && row.reach <= usual) width = std::max(width, row.reach);
  }
  return width;
}

}  // namespace

Result<Cells> guess_layout(std::string_view head, bool whole, const DialectChoice& choice, Dialect& dialect) {
  dialect.types_under_header = has_types_under_header(head, whole, dialect);
  const Lines lines = leading_lines(head, whole, dialect);
  if (lines.all.empty()) return std::unexpected(lines.problem.value_or(no_rows()));
  std::vector<const Cells*> table;
  for (const Line& line : lines.all) {
    if (!line.comment && (line.reach > 1 || lines.reach == 1)) table.push_back(&line.cells);
  }
  const RowLikeness likeness(table);

  TableStart start = find_table_start(lines, likeness, dialect);
  if (choice.skip) start = {0, start.line == 0 ? start.header : likeness.of(lines.all[0].cells) <= 0};
  // The reader passes the last of the three as if it were the header.
  const bool typed = !choice.skip && has_type_lines(lines.all);
  if (typed) start = {2, true};
  const Line& first = lines.all[typed ? 0 : start.line];
  dialect.header = choice.header.value_or(start.header);
  dialect.skip = lines.all[start.line].number - 1;

  const auto rows = std::span(lines.all).subspan(start.line + (dialect.header ? 1 : 0));
  Cells names;
  if (dialect.header) {
    names = names_on(first, lines.reach, dialect);
    const auto is_longer = [&](const Line& row) { return row.reach == names.size() + 1; };
    if (first.fields <= names.size() + (dialect.delimiter == ' ' ? 1 : 0) &&
        std::ranges::count_if(rows, is_longer) * 2 > std::ranges::count(rows, false, &Line::comment) &&
        start_with_row_names(rows, first, dialect)) {
      names.insert(names.begin(), "");
    }
    if (!likeness.could_be_a_row(first.cells))
      dialect.header_bytes.assign(first.text.begin(), first.text.end());
    dialect.header_in_any_case = first.cells.size() > 1 && likeness.is_plainly_names(first.cells);
  }
  if (const auto cut = cut_in_header(first.text, names, first.number, dialect)) return std::unexpected(*cut);
  const std::size_t named = !dialect.header ? 0 : first.comment ? names.size() : first.fields;
  names.resize(std::max({names.size(), width_of(rows, named), std::size_t{1}}));
  if (names.size() > max_columns) return std::unexpected(too_many_columns(names.size()));
  Cells first_column;
  for (const Line& row : rows) first_column.push_back(row.cells[0]);
  dialect.total_words = guess_total_words(names, first_column);
  return names;
}

}  // namespace hitmiss
