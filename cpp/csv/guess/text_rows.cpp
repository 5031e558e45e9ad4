#include "csv/guess/text_rows.hpp"

#include <algorithm>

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

std::size_t most_frequent(std::vector<std::size_t> counts) {
  std::ranges::sort(counts);
  std::size_t best = 0;
  std::ptrdiff_t best_times = 0;
  for (auto run = counts.begin(); run != counts.end();) {
    const auto end = std::upper_bound(run, counts.end(), *run);
    if (end - run >= best_times) {
      best = *run;
      best_times = end - run;
    }
    run = end;
  }
  return best;
}

}  // namespace hitmiss
