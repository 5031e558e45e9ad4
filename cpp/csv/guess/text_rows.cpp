#include "csv/guess/text_rows.hpp"

#include <algorithm>

#include "csv/cell.hpp"
#include "csv/field.hpp"

namespace hitmiss {

Cells cells_of(const Record& record, std::size_t count, const Dialect& dialect) {
  Unquoter unquote(dialect);
  Cells cells(count);
  for (std::uint32_t index = 0; index < count; ++index) {
    std::string_view field = record[index];
    // A file that was appended may bring its byte order mark along.
    if (field.starts_with(byte_order_mark)) field.remove_prefix(byte_order_mark.size());
    cells[index] = unquote(field);
  }
  return cells;
}

std::optional<double> any_number(std::string_view cell) {
  const auto with_point = read_number_with(cell, '.');
  return with_point || cell.find_first_of(".,") == std::string_view::npos ? with_point
                                                                          : read_number_with(cell, ',');
}

std::size_t most_frequent(const std::vector<std::size_t>& counts) {
  std::vector<std::uint32_t> times(counts.empty() ? 1 : std::ranges::max(counts) + 1);
  std::size_t best = 0;
  for (const std::size_t count : counts) {
    ++times[count];
    if (std::pair(times[count], count) > std::pair(times[best], best)) best = count;
  }
  return best;
}

}  // namespace hitmiss
