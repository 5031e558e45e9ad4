#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "evaluation/evaluation.hpp"

/// Columns for groups and clusters, as if read from the dataset's one file.
namespace hitmiss::testing {

inline KeyColumn text_column(const std::vector<std::string>& cells) {
  KeyColumn column;
  std::vector<std::uint32_t> codes;
  for (const auto& cell : cells) {
    const auto code = std::ranges::find(column.spellings, cell) - column.spellings.begin();
    if (std::cmp_equal(code, column.spellings.size())) column.spellings.push_back(cell);
    codes.push_back(static_cast<std::uint32_t>(code));
  }
  column.codes = std::move(codes);
  return column;
}

/// Spelled "0", "1", ….
template <class Code>
KeyColumn id_column(const std::vector<Code>& ids) {
  KeyColumn column{.codes = std::vector<std::uint32_t>(ids.begin(), ids.end())};
  const std::size_t last = std::ranges::max(ids);
  for (std::size_t id = 0; id <= last; ++id) column.spellings.push_back(std::to_string(id));
  return column;
}

/// The column's reference is "extra".
inline Evaluation with_column(Dataset data, TypedColumn column) {
  data.origins.resize(1);
  Evaluation evaluation(std::move(data));
  evaluation.attach("extra", {std::move(column)});
  return evaluation;
}

}  // namespace hitmiss::testing
