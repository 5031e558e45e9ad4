#include "csv/printed.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "csv/field.hpp"

namespace hitmiss {
namespace {

constexpr auto r_types = std::to_array<std::string_view>(
    {"<int>", "<dbl>", "<num>", "<chr>", "<char>", "<fct>", "<fctr>", "<ord>", "<lgl>", "<lgcl>"});

constexpr auto dtypes = std::to_array<std::string_view>(
    {"int", "uint", "float", "bool", "Int", "UInt", "Float", "object", "str", "category"});

/// Prints part their columns with blanks or bars.
bool is_aligned(const Dialect& dialect) { return dialect.delimiter == ' ' || dialect.delimiter == '|'; }

bool is_dots(std::string_view cell) { return cell == ".." || cell == "..." || cell == "…"; }

/// Whether a line starts as the pattern does, in which 9 stands for any count.
bool starts_like(std::string_view line, std::string_view pattern) {
  for (const char expected : pattern) {
    if (line.empty() || !(expected == '9' ? is_digit(line.front()) : line.front() == expected)) return false;
    line.remove_prefix(expected == '9' ? std::min(line.find_first_not_of("0123456789,"), line.size()) : 1);
  }
  return true;
}

/// Such as |---|:--:| or +----+----+.
bool is_rule(std::string_view line) {
  return line.find_first_not_of("-=+:| \t") == std::string_view::npos &&
         (line.contains("---") || line.contains("===") || line.contains(":-") || line.contains("-:") ||
          line.contains("-+-"));
}

/// Whether a line is words, not cells of the table that happen to start with them.
bool is_remark(std::string_view line, const Dialect& dialect) {
  return dialect.delimiter == ' ' || !line.contains(dialect.delimiter);
}

/// Such as "dtype: int64" or "Name: y, dtype: int64".
bool ends_a_series(std::string_view line) {
  const bool named = line.starts_with("Name: ");
  if (!named && !line.starts_with("dtype: ")) return false;
  return std::ranges::any_of(dtypes, [&](std::string_view type) {
    return named ? line.contains(concat(", dtype: ", type)) : line.starts_with(concat("dtype: ", type));
  });
}

bool is_footer(std::string_view line, char delimiter) {
  if (delimiter == '|') return starts_like(line, "(9 row");
  if (delimiter == '\t') return starts_like(line, "9 rows × 9 columns");
  return delimiter == ' ' && (starts_like(line, "[9 rows x 9 columns]") || ends_a_series(line));
}

bool says_rows_follow(std::string_view line) {
  return starts_like(line, "only showing top 9 row") || line.starts_with("[ reached ");
}

/// Whether a line is a tibble's "# … with 50 more rows", or the like for another noun.
bool tells_of_more(std::string_view line, std::string_view noun) {
  return line.starts_with('#') &&
         std::ranges::any_of(std::array{"# ... with", "# … with", "# ℹ", "# i"}, [&](const char* start) {
           return starts_like(line, concat(start, " 9 more ", noun));
         });
}

bool is_row_of_dots(const Record& record) {
  bool dots = false;
  for (std::uint32_t index = 0; index < record.size; ++index) {
    const std::string_view cell = trim(record[index]);
    if (!cell.empty() && !is_dots(cell)) return false;
    dots = dots || !cell.empty();
  }
  return dots;
}

Problem cut_short(std::string_view lack, std::uint64_t line) {
  return {.message = concat("The table is a print that ", lack, '.'),
          .line = line,
          .remedy = "Save the whole table as a file, such as with to_csv in pandas or write.csv in R."};
}

Problem without_columns(std::uint64_t line) { return cut_short("leaves out or wraps columns", line); }

}  // namespace

bool lists_types(std::string_view line, const Dialect& dialect) {
  // R indents it past the numbers of the rows.
  return dialect.delimiter == ' ' && line.starts_with(' ') && trim(line).starts_with('<') &&
         trim(line).ends_with('>') &&
         std::ranges::any_of(r_types, [&](std::string_view type) { return line.contains(type); });
}

bool frames_a_print(std::string_view line, const Dialect& dialect) {
  if (line.starts_with("```") && !line.contains(dialect.delimiter)) return true;
  return (is_aligned(dialect) && is_rule(line)) ||
         (is_footer(trim(line), dialect.delimiter) && is_remark(line, dialect));
}

std::optional<Problem> cut_among_rows(const Record& record, const Dialect& dialect, bool dots_are_no_labels) {
  const std::string_view line = trim(record.text());
  const bool remark = is_remark(line, dialect);
  if (remark && tells_of_more(line, "variable")) return without_columns(record.line);
  // data.table pads its three dashes, as nobody who types a rule does.
  const bool dashes = dialect.delimiter == ' ' && line == "---" && record.text() != line;
  const bool padded =
      is_aligned(dialect) && (record.text() != line || line.contains("  ") || line.contains("| "));
  if (dashes || (remark && (tells_of_more(line, "row") || says_rows_follow(line))) ||
      ((dots_are_no_labels || padded) && is_row_of_dots(record))) {
    return cut_short("leaves out rows", record.line);
  }
  return {};
}

std::optional<Problem> cut_in_header(std::string_view text, std::span<const std::string> names,
                                     std::uint64_t line, const Dialect& dialect) {
  const bool is_print =
      is_aligned(dialect) || (dialect.delimiter == '\t' && !names.empty() && names.front().empty());
  if (trim(text).ends_with("  \\") || (is_print && std::ranges::any_of(names, is_dots)))
    return without_columns(line);
  return {};
}

std::string_view initials_of_print_marks(const Dialect& dialect) {
  return is_aligned(dialect) ? "-=+:|[<" : "";
}

}  // namespace hitmiss
