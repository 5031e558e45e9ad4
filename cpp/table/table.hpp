#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/column.hpp"
#include "table/line_index.hpp"
#include "table/texts/texts.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(ColumnKind, label, key, number, vector, id)

struct ColumnRequest {
  std::uint32_t index = 0;  // into Sample::columns
  ColumnKind kind = ColumnKind::label;
};

/// Each distinct cell once (unquoted, trimmed, UTF-8, in order of first appearance) and a code for each row.
/// Nothing is merged and nothing is missing yet: "1", "1.0", "NA" and "" are four spellings. A LabelColumn
/// with just two has them in the order of their initials.
template <class Code>
struct TextColumn {
  std::vector<std::string> spellings;
  Column<Code> codes;
};
using LabelColumn = TextColumn<std::uint16_t>;  // at most 65,000 spellings
using KeyColumn = TextColumn<std::uint32_t>;    // groups, clusters, lists of labels

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

struct NumberColumn {
  Column<double> values;  // no_number where missing
};

struct VectorColumn {
  std::vector<Column<double>> parts;  // one for each position; NaN where the cell is missing
};

/// Each row's own cell. Ids seldom repeat, so looking for repeats while reading would gain nothing.
struct IdColumn {
  std::shared_ptr<const Texts> ids;
};

using TypedColumn = std::variant<LabelColumn, KeyColumn, NumberColumn, VectorColumn, IdColumn>;

/// The requested columns of one file, in the order of the requests.
struct Table {
  std::uint32_t rows = 0;
  std::vector<TypedColumn> columns;
  LineIndex lines;
  std::vector<std::uint64_t> passed_over;  // lines among the rows that are comments, totals or the header
  std::optional<std::string> guessed_code_page;  // in which its texts were read
};

}  // namespace hitmiss
