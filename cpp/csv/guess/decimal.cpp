#include "csv/guess/decimal.hpp"

#include "csv/cell.hpp"

namespace hitmiss {
namespace {

/// What the cells of one column say for one decimal mark.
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

}  // namespace

void guess_decimal(std::span<const Cells> rows, const DialectChoice& choice, Dialect& dialect) {
  if (choice.decimal) {
    dialect.decimal = choice.decimal->front();
    dialect.grouped = true;
    return;
  }
  Evidence point;
  Evidence comma;
  for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
    Evidence column_point;
    Evidence column_comma;
    std::size_t filled = 0;
    for (const Cells& row : rows) {
      const std::string& cell = row[column];
      if (spells_missing(cell)) continue;
      ++filled;
      const bool with_point = read_number_with(cell, '.').has_value();
      const bool with_comma = read_number_with(cell, ',').has_value();
      if (with_point) column_point.add(cell, '.', !with_comma);
      if (with_comma) column_comma.add(cell, ',', !with_point);
    }
    point.add_column(column_point, filled);
    comma.add_column(column_comma, filled);
  }
  const bool is_comma = comma.telling_bytes > point.telling_bytes;
  dialect.decimal = is_comma ? ',' : '.';
  dialect.decimal_known = point.telling_bytes + comma.telling_bytes > 0;
  dialect.grouped = dialect.decimal_known && (is_comma ? comma : point).grouped > 0;
}

}  // namespace hitmiss
