#pragma once

#include "csv/guess/lines.hpp"
#include "csv/guess/row_likeness.hpp"

namespace hitmiss {

/// Where the table starts among the lines.
struct TableStart {
  std::size_t line = 0;
  bool header = false;
};

/// Passes over titles, comments and facts to the header, or to the first row where there is none.
TableStart find_table_start(const Lines& lines, const RowLikeness& likeness, const Dialect& dialect);

}  // namespace hitmiss
