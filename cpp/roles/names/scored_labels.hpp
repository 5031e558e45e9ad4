#pragma once

#include <string_view>
#include <vector>

namespace hitmiss {

/// What a cell holds where a model's whole answer was printed into it.
struct ScoredLabels {
  std::vector<std::string_view> labels;  // they point into the cell
  std::vector<double> scores;

  /// Whether there are labels, and a score for each.
  [[nodiscard]] bool paired() const { return !labels.empty() && labels.size() == scores.size(); }
  /// The place of the highest score, the first on a tie.
  [[nodiscard]] std::size_t best() const;
};

/// Reads `{'label': 'cat', 'score': 0.9}` and `('cat', 0.9)`, also in lists, `{'labels': […], 'scores': […]}`
/// and `{'cat': 0.9, 'dog': 0.1}`, as Python or JSON prints them.
ScoredLabels read_scored_labels(std::string_view cell);

}  // namespace hitmiss
