#pragma once

#include <cstdint>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

/// Single cases of a ranking, for lessons to draw. The view must ask a two-class question that has scores.
namespace hitmiss {

struct RankedCase {
  double score = 0;
  bool positive = false;
  bool flagged = false;  // predicted positive at the view's threshold
  double threshold = 0;  // the strictest that predicts it positive
};

/// From the most positive case to the least. Of more than `most`, that many are taken at even steps through
/// each class, so that they keep the shape of the whole; each class that occurs gets at least one.
Result<std::vector<RankedCase>> ranked_cases(Evaluation& evaluation, const View& view, std::uint32_t most);

/// Random pairs of a positive and a negative case. A pair is won if the positive ranks higher.
struct DrawnPairs {
  double positive_score = 0;  // of the last pair
  double negative_score = 0;
  double credit = 0;  // 1 if it was won, a half if tied
  double won = 0;     // the credit of all pairs
  /// The share won after each pair, which tends to the AUC.
  std::vector<double> share;
};

/// More pairs from the same seed carry on from fewer.
Result<DrawnPairs> draw_pairs(Evaluation& evaluation, const View& view, std::uint32_t pairs,
                              std::uint32_t seed);

}  // namespace hitmiss
