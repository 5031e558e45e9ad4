#pragma once

#include <optional>
#include <vector>

#include "metrics/areas.hpp"

namespace hitmiss {

struct BestThreshold {
  double threshold = 0;  // the highest on a tie
  double value = 0;
  Outcomes outcomes;
};

/// Each is absent where its metric is undefined.
struct BestThresholds {
  std::optional<BestThreshold> best_f1;
  std::optional<BestThreshold> youden;  // the largest recall + specificity - 1
  std::optional<BestThreshold> corner;  // the least distance from the ROC curve to (0, 1)
};

/// All that one walk over a ranking gives.
struct Trace {
  Areas areas;
  BestThresholds best;
  /// The origin, then enough real steps that those between two of them differ by less than `trace_tolerance`
  /// in recall, false positive rate and precision. The last holds every case.
  std::vector<Step> steps;
  std::size_t distinct_scores = 0;
};

/// A quarter of a pixel in a chart of 1,000.
constexpr double trace_tolerance = 0.00025;

Trace trace_of(const Ranking& ranking);

}  // namespace hitmiss
