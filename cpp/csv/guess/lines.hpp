#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "csv/guess/text_rows.hpp"

namespace hitmiss {

/// A record that is not empty.
struct Line {
  std::string text;
  std::uint32_t number = 0;
  std::size_t fields = 0;
  std::size_t reach = 0;  // fields up to the last that holds something
  Cells cells;            // the first few, spelled so that a repeated header equals the first
  bool comment = false;
  bool prose = false;        // a space follows each delimiter
  bool above_frame = false;  // the next line is a rule, or lists the types
};

/// The leading lines of a file, and what is usual among them.
struct Lines {
  std::vector<Line> all;
  std::size_t reach = 0;
  std::optional<Problem> problem;  // that ended them
};

/// Whether just one line lists types, under the first line or under that and a title. More would be labels.
bool has_types_under_header(std::string_view head, bool whole, const Dialect& dialect);

Lines leading_lines(std::string_view head, bool whole, const Dialect& dialect);

/// The names on a header line. NumPy puts # before them, and leaves their delimiter to the user.
Cells names_on(const Line& line, std::size_t columns, Dialect dialect);

/// Whether the rows start with R's row names, which its header leaves out.
bool start_with_row_names(std::span<const Line> rows, const Line& header, const Dialect& dialect);

}  // namespace hitmiss
