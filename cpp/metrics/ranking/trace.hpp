#pragma once

#include <optional>
#include <vector>

#include "metrics/ranking/areas.hpp"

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
  std::vector<Step> steps;  // the origin, then those that a StepThinner keeps
  std::size_t distinct_scores = 0;
};

Trace trace_of(const Ranking& ranking);

}  // namespace hitmiss
