#pragma once

#include <array>
#include <vector>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// Scores by class, in bins of equal width. A bin holds its lower edge. The outer bins also hold any score
/// beyond the edges, so that the bins add up to every case.
struct ScoreHistogram {
  std::vector<double> edges;  // one more than there are bins
  std::vector<double> positives;
  std::vector<double> negatives;
  double below = 0;  // the cases under the first edge
  double above = 0;  // and over the last
};

/// A finite, non-empty range to show scores in: 0 to 1 for probabilities, otherwise that of the scores less
/// infinite ones and far outliers.
std::array<double, 2> shown_range(const Ranking& ranking, Scale scale);

/// At most `bins` bins. Whole-numbered scores in a short range get a bin each.
ScoreHistogram histogram_of(const Ranking& ranking, Scale scale, std::size_t bins);

}  // namespace hitmiss
