#include "csv/guess/layout.hpp"

#include <algorithm>
#include <set>

#include "csv/cell.hpp"
#include "csv/field.hpp"
#include "csv/guess/row_likeness.hpp"
#include "csv/guess/text_rows.hpp"
#include "csv/guess/totals.hpp"
#include "csv/limits.hpp"
#include "csv/problems.hpp"
#include "csv/row_filter.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t rows_to_weigh = 1000;
constexpr std::size_t cells_to_weigh = 20'000;
constexpr std::size_t columns_to_weigh = 100;

/// A record that is not empty.
struct Line {
  std::string text;
  std::uint32_t number = 0;
  std::size_t fields = 0;
  std::size_t reach = 0;  // fields up to the last that holds something
  Cells cells;            // the first few
  bool comment = false;
  bool prose = false;  // a space follows each delimiter
};

Line line_of(const Record& record, std::uint32_t width, const Dialect& dialect) {
  Line line{.text = std::string(record.text()),
            .number = record.line,
            .fields = record.size,
            .reach = filled_fields(record, dialect),
            .comment = is_comment(record, width, dialect)};
  line.cells = cells_of(record, std::min(line.reach, columns_to_weigh), dialect);
  line.prose = dialect.delimiter != ' ' && line.reach > 1;
  for (std::uint32_t index = 1; index < line.reach; ++index)
    line.prose = line.prose && record[index].starts_with(' ');
  return line;
}

/// The leading lines of a file, and what is usual among them.
struct Lines {
  std::vector<Line> all;
  std::size_t reach = 0;
  std::optional<Problem> problem;  // that ended them
};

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
    if (!is_empty_row(record, dialect)) lines.all.push_back(line_of(record, width, dialect));
    return lines.all.size() < count;
  });
  return lines;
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

/// The names on a header line. NumPy puts # before them, and leaves their delimiter to the user.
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

/// Whether the rows start with R's row names, which its header leaves out.
bool start_with_row_names(std::span<const Line> rows, const Line& header, const Dialect& dialect) {
  std::set<std::string_view> names;
  std::size_t repeats = 0;
  std::size_t split_fractions = 0;
  for (const Line& row : rows) {
    if (row.comment) continue;
    if (row.text == header.text) break;
    if (!names.insert(row.cells[0]).second) ++repeats;
    const std::size_t last = row.cells.size() - 1;
    if (last > 0 && row.cells[last - 1] == "0" && row.cells[last].size() > 1 &&
        std::ranges::all_of(row.cells[last], is_digit)) {
      ++split_fractions;
    }
  }
  // An unquoted decimal comma also makes each row one field longer.
  return repeats == 0 && (dialect.delimiter != ',' || split_fractions * 2 <= names.size());
}

/// Where the table starts among the lines.
struct Start {
  std::size_t line = 0;
  bool header = false;
};

class StartFinder {
 public:
  StartFinder(const Lines& lines, const RowLikeness& likeness, const Dialect& dialect)
      : lines_(lines.all), reach_(lines.reach), likeness_(likeness), dialect_(dialect) {}

  [[nodiscard]] Start find() const {
    std::optional<std::size_t> header;
    std::optional<std::size_t> first_row;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const Line& line = lines_[index];
      const double likeness = likeness_.of(line.cells);
      if (line.comment || states_a_fact(line) || is_a_sentence(index, likeness)) continue;
      if (holds_values(line, likeness)) {
        first_row = first_row.value_or(index);
        // A short row may yet be a fact above the header, such as "Rows, 100".
        if (header || line.reach >= reach_) break;
      } else if (is_wide_enough(index)) {
        if (!header || replaces(line, likeness, lines_[*header])) {
          header = index;
        } else if (likeness == 0 || index > *header + 3) {
          break;
        }
      }
    }
    if (header) return {*header, true};
    const std::size_t start = first_row.value_or(0);
    if (start > 0 && lines_[start - 1].comment &&
        names_on(lines_[start - 1], reach_, dialect_).size() == reach_) {
      return {start - 1, true};
    }
    return {start, false};
  }

 private:
  [[nodiscard]] bool is_set_apart(std::size_t index) const {
    return index + 1 < lines_.size() && lines_[index + 1].number > lines_[index].number + 1;
  }

  /// A line such as "Model:,resnet".
  [[nodiscard]] bool states_a_fact(const Line& line) const {
    return line.cells[0].ends_with(':') && !lines_.back().cells[0].ends_with(':') &&
           !(line.reach > 1 && line.cells[1].ends_with(':'));
  }

  /// A line such as "Results, May 2024", set apart from a table that is not written like it.
  [[nodiscard]] bool is_a_sentence(std::size_t index, double likeness) const {
    const Line& line = lines_[index];
    const bool has_usual_names = likeness < -2 * static_cast<double>(line.cells.size());
    if (dialect_.delimiter != ',' || has_usual_names || is_set_apart(index + 1)) return false;
    return line.prose && !lines_.back().prose && is_set_apart(index) && !read_number_with(line.cells[0], '.');
  }

  [[nodiscard]] bool holds_values(const Line& line, double likeness) const {
    if (line.reach == 1 && reach_ > 1) return likeness > 1 || spells_missing(line.cells[0]);
    if (likeness != 0) return likeness > 0;
    return std::ranges::all_of(line.cells, spells_missing) || std::ranges::any_of(line.cells, [](auto& cell) {
             return read_number_with(cell, '.').has_value();
           });
  }

  /// Whether a line of names is a header rather than a title.
  [[nodiscard]] bool is_wide_enough(std::size_t index) const {
    const Line& line = lines_[index];
    // Blanks part the words of any title, so there the count has to be right.
    const bool blanks = dialect_.delimiter == ' ';
    if (line.reach == reach_ || (line.reach > reach_ && !(blanks && is_set_apart(index)))) return true;
    if (line.reach > 1 && !blanks) return !line.prose;
    // R and pandas leave out the name of the row names. A lone word must be quoted or indented as they do it.
    const bool could_be_names =
        line.reach > 1 || line.text.starts_with(' ') ||
        (line.fields == 1 && line.text.starts_with('"') && lines_.back().text.starts_with('"'));
    return could_be_names && line.reach + 1 == reach_ && !is_set_apart(index) &&
           start_with_row_names(lines_.subspan(index + 1), line, dialect_);
  }

  /// Whether a second line of names is the header, and the first a title.
  [[nodiscard]] bool replaces(const Line& second, double likeness, const Line& first) const {
    if (likeness >= 0 || second.reach + 1 < reach_ || second.text == first.text) return false;
    if (first.prose != second.prose) return first.prose;
    if (first.reach + 1 < reach_) return true;
    const auto mean = [](double sum, const Line& line) {
      return sum / static_cast<double>(line.cells.size());
    };
    const double before = mean(likeness_.of(first.cells), first);
    const double after = mean(likeness, second);
    // Where they are equally like names, a row of data must not be lost, so more has to speak for the second.
    const bool set_apart = second.number > first.number + 1;
    return after < before || (second.reach > first.reach && after <= -1) ||
           (after == before && (set_apart || after <= -2));
  }

  std::span<const Line> lines_;
  std::size_t reach_;
  const RowLikeness& likeness_;
  const Dialect& dialect_;
};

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
  const Lines lines = leading_lines(head, whole, dialect);
  if (lines.all.empty()) return std::unexpected(lines.problem.value_or(no_rows()));
  std::vector<const Cells*> table;
  for (const Line& line : lines.all) {
    if (!line.comment && (line.reach > 1 || lines.reach == 1)) table.push_back(&line.cells);
  }
  const RowLikeness likeness(table);

  Start start = StartFinder(lines, likeness, dialect).find();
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
        std::ranges::count_if(rows, is_longer) * 2 > std::ssize(rows) &&
        start_with_row_names(rows, first, dialect)) {
      names.insert(names.begin(), "");
    }
    if (!likeness.could_be_a_row(first.cells))
      dialect.header_bytes.assign(first.text.begin(), first.text.end());
  }
  const std::size_t named = !dialect.header ? 0 : first.comment ? names.size() : first.fields;
  names.resize(std::max({names.size(), width_of(rows, named), std::size_t{1}}));
  if (names.size() > max_columns) return std::unexpected(too_many_columns(names.size()));
  Cells first_column;
  for (const Line& row : rows) first_column.push_back(row.cells[0]);
  dialect.total_words = guess_total_words(names, first_column);
  return names;
}

}  // namespace hitmiss
