#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// Rows that belong together, such as a patient's.
struct Clusters {
  std::vector<std::uint32_t> of_row;  // numbered from 0 in order of appearance
  std::uint32_t count = 0;

  /// Of only these rows, numbered anew. No clusters stay none.
  [[nodiscard]] Clusters at_rows(std::span<const std::uint32_t> rows) const;
};

/// By the view's cluster column, whose values must match exactly. A row without one is a cluster of its own.
/// Empty if the view names no such column.
Result<Clusters> clusters_of(const Evaluation& evaluation, const View& view, std::uint32_t model);

}  // namespace hitmiss
