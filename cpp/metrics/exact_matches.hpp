#pragma once

#include <span>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// How many rows of multi-label data have every label right, as one threshold moves through the scores of all
/// labels. Each row is right within one range of thresholds, so it is enough to sort the ends of those.
class ExactMatchCurve {
 public:
  /// A label without scores goes by its predicted values.
  ExactMatchCurve(std::span<const Predictions> labels, const Column<double>& weights);

  /// Takes two binary searches.
  [[nodiscard]] double at(double threshold) const;

 private:
  SortedSide lows_;   // a range lies above its low end, if it has one
  SortedSide highs_;  // and includes its high end
};

}  // namespace hitmiss
