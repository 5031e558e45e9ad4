#include "csv/guess/decimal.hpp"

#include "csv/cell.hpp"

namespace hitmiss {
namespace {

/// What cells say for one decimal mark.
struct Evidence {
  std::size_t numbers = 0;
  std::size_t telling_bytes = 0;  // in numbers that the other mark can't read; long ones say more
  std::size_t grouped = 0;        // numbers that hold the other mark

  void add(std::string_view cell, char decimal, bool only_reading) {
    ++numbers;
    if (only_reading) telling_bytes += cell.size();
    if (cell.contains(other_mark(decimal))) ++grouped;
  }

  void add_column(const Evidence& column, std::size_t filled) {
    if (column.numbers * 10 < filled * 7) return;
    telling_bytes += column.telling_bytes;
    // One 1,234 among fractions may as well be a slip.
    if (column.grouped > 1 || column.telling_bytes == 0) grouped += column.grouped;
  }
};

struct Contest {
  Evidence point;
  Evidence comma;

  [[nodiscard]] bool comma_leads() const { return comma.telling_bytes > point.telling_bytes; }

  void weigh(std::span<const Cells> rows, std::size_t column) {
    Contest own;
    std::size_t filled = 0;
    for (const Cells& row : rows) {
      const std::string_view cell = row[column];
      if (spells_missing(cell)) continue;
      ++filled;
      const bool with_point = read_number_with(cell, '.').has_value();
      const bool with_comma = read_number_with(cell, ',').has_value();
      if (with_point) own.point.add(cell, '.', !with_comma);
      if (with_comma) own.comma.add(cell, ',', !with_point);
    }
    point.add_column(own.point, filled);
    comma.add_column(own.comma, filled);
  }
};

bool holds_mark(std::span<const Cells> rows, std::size_t column, char mark) {
  for (const Cells& row : rows) {
    if (row[column].contains(mark)) return true;
  }
  return false;
}

}  // namespace

void guess_decimal(std::span<const Cells> rows, const DialectChoice& choice, Dialect& dialect) {
  if (choice.decimal) {
    dialect.decimal = choice.decimal->front();
    dialect.grouped = true;
    return;
  }
  Contest contest;
  std::vector<std::size_t> only_points;
  std::vector<std::size_t> only_commas;
  for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
    const bool points = holds_mark(rows, column, '.');
    const bool commas = holds_mark(rows, column, ',');
    if (points && commas) contest.weigh(rows, column);
    if (points != commas) (points ? only_points : only_commas).push_back(column);
  }
  // A column with one of the marks speaks only for that one, so those of the leading mark need no reading.
  for (;;) {
    const bool point_is_due = contest.comma_leads() || contest.point.telling_bytes == 0;
    auto& due = point_is_due && !only_points.empty() ? only_points : only_commas;
    if (due.empty() || (contest.comma_leads() && only_points.empty())) break;
    contest.weigh(rows, due.back());
    due.pop_back();
  }
  const Evidence& winner = contest.comma_leads() ? contest.comma : contest.point;
  dialect.decimal = contest.comma_leads() ? ',' : '.';
  dialect.decimal_known = winner.telling_bytes > 0;
  dialect.grouped = dialect.decimal_known && winner.grouped > 0;
}

}  // namespace hitmiss
