#include "csv/guess/table_start.hpp"

#include <algorithm>

#include "csv/cell.hpp"

namespace hitmiss {
namespace {

class StartFinder {
 public:
  StartFinder(const Lines& lines, const RowLikeness& likeness, const Dialect& dialect)
      : lines_(lines.all), reach_(lines.reach), likeness_(likeness), dialect_(dialect) {}

  [[nodiscard]] TableStart find() const {
    std::optional<std::size_t> header;
    std::optional<std::size_t> first_row;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const Line& line = lines_[index];
      const double likeness = likeness_.of(line.cells);
      if (line.comment || states_a_fact(line) || is_a_sentence(index)) continue;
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
  [[nodiscard]] bool is_a_sentence(std::size_t index) const {
    const Line& line = lines_[index];
    if (dialect_.delimiter != ',' || likeness_.is_plainly_names(line.cells) || is_set_apart(index + 1))
      return false;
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
    const bool adjoins = !is_set_apart(index) || (line.above_frame && line.text.starts_with(' '));
    return could_be_names && line.reach + 1 == reach_ && adjoins &&
           start_with_row_names(lines_.subspan(index + 1), line, dialect_);
  }

  /// Whether a second line of names is the header, and the first a title.
  [[nodiscard]] bool replaces(const Line& second, double likeness, const Line& first) const {
    if (likeness >= 0 || second.reach + 1 < reach_ || second.cells == first.cells) return false;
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

}  // namespace

TableStart find_table_start(const Lines& lines, const RowLikeness& likeness, const Dialect& dialect) {
  return StartFinder(lines, likeness, dialect).find();
}

}  // namespace hitmiss
