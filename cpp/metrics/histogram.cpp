#include "metrics/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hitmiss {
namespace {

/// Small enough that the width of a range is finite.
constexpr double largest_shown = 1e300;

std::span<const double> showable(const SortedSide& side) {
  return {std::ranges::lower_bound(side.scores, -largest_shown),
          std::ranges::upper_bound(side.scores, largest_shown)};
}

/// The range of the finite scores, less `share` of each side at both ends. Inverted if there are none.
std::array<double, 2> range_without(const Ranking& ranking, double share) {
  std::array range{largest_shown, -largest_shown};
  for (const auto scores : {showable(ranking.positives()), showable(ranking.negatives())}) {
    if (scores.empty()) continue;
    const auto dropped = static_cast<std::size_t>(std::lround(share * static_cast<double>(scores.size())));
    range = {std::min(range[0], scores[dropped]), std::max(range[1], scores[scores.size() - 1 - dropped])};
  }
  return range;
}

/// Looks at each distinct score once, and stops at the first that has a fraction.
bool all_whole(const SortedSide& side) {
  const auto scores = showable(side);
  for (auto score = scores.begin(); score != scores.end();
       score = std::upper_bound(score, scores.end(), *score)) {
    if (*score != std::floor(*score)) return false;
  }
  return true;
}

std::vector<double> bin_edges(const Ranking& ranking, Scale scale, std::size_t bins) {
  auto [low, high] = shown_range(ranking, scale);
  if (scale != Scale::probability && high - low < static_cast<double>(bins) &&
      all_whole(ranking.positives()) && all_whole(ranking.negatives())) {
    low = std::ceil(low) - 0.5;
    high = std::floor(high) + 0.5;
    bins = std::max<std::size_t>(static_cast<std::size_t>(high - low), 1);
  }
  std::vector<double> edges(bins + 1, high);
  for (std::size_t edge = 0; edge < bins; ++edge) {
    edges[edge] = low + (high - low) * static_cast<double>(edge) / static_cast<double>(bins);
  }
  return edges;
}

std::vector<double> bin_weights(const SortedSide& side, std::span<const double> edges) {
  std::vector<double> weights;
  double remaining = side.total();
  for (const double edge : edges.subspan(1, edges.size() - 2)) {
    const double above = side.at_or_above(edge);
    weights.push_back(remaining - above);
    remaining = above;
  }
  weights.push_back(remaining);
  return weights;
}

}  // namespace

std::array<double, 2> shown_range(const Ranking& ranking, Scale scale) {
  if (scale == Scale::probability) return {0, 1};
  auto [low, high] = range_without(ranking, 0);
  if (low > high) return {-1, 1};
  // An outlier is far if showing it would squeeze the other 98% into under a quarter of the chart.
  const auto [inner_low, inner_high] = range_without(ranking, 0.01);
  const double reach = 3 * (inner_high - inner_low);
  if (reach > 0 && low < inner_low - reach) low = inner_low;
  if (reach > 0 && high > inner_high + reach) high = inner_high;
  const double margin = low < high ? 0 : std::max(std::abs(low) / 2, 0.5);
  return {low - margin, high + margin};
}

ScoreHistogram histogram_of(const Ranking& ranking, Scale scale, std::size_t bins) {
  ScoreHistogram histogram{.edges = bin_edges(ranking, scale, bins)};
  histogram.positives = bin_weights(ranking.positives(), histogram.edges);
  histogram.negatives = bin_weights(ranking.negatives(), histogram.edges);
  const double past_end = std::nextafter(histogram.edges.back(), std::numeric_limits<double>::infinity());
  for (const SortedSide* side : {&ranking.positives(), &ranking.negatives()}) {
    histogram.below += side->total() - side->at_or_above(histogram.edges.front());
    histogram.above += side->at_or_above(past_end);
  }
  return histogram;
}

}  // namespace hitmiss
