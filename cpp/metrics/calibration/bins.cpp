#include "metrics/calibration/bins.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace hitmiss {
namespace {

/// The lowest given probability with at least `wanted` of the weight at or below it; failing that, the
/// highest.
double probability_reaching(const Forecasts& forecasts, double wanted) {
  const auto weight_up_to = [&](double probability) {
    return forecasts.positives.weight(0, forecasts.positives.rows_up_to(probability)) +
           forecasts.negatives.weight(0, forecasts.negatives.rows_up_to(probability));
  };
  double lowest = 1;
  double highest = 0;
  for (const ForecastSide* side : {&forecasts.positives, &forecasts.negatives}) {
    const auto rows = std::views::iota(std::size_t{0}, side->size());
    const auto found = std::ranges::partition_point(
        rows, [&](std::size_t row) { return weight_up_to(side->probability(row)) < wanted; });
    if (found != rows.end()) lowest = std::min(lowest, side->probability(*found));
    if (!rows.empty()) highest = std::max(highest, side->probability(rows.back()));
  }
  return std::min(lowest, highest);
}

/// NumPy's percentile, operation for operation, since the last bit decides the bin of a score on an edge.
double interpolated_quantile(const Forecasts& forecasts, double share) {
  const double place = (forecasts.total() - 1) * (share * 100 / 100);
  const double part = place - std::floor(place);
  const double below = probability_reaching(forecasts, std::floor(place) + 1);
  const double above = probability_reaching(forecasts, std::floor(place) + 2);
  return part < 0.5 ? below + (above - below) * part : above - (above - below) * (1 - part);
}

}  // namespace

std::vector<double> equal_width_edges(std::size_t bins) {
  const double width = 1 / static_cast<double>(bins);
  std::vector<double> edges(bins + 1, 1);
  for (std::size_t i = 0; i < bins; ++i) edges[i] = static_cast<double>(i) * width;
  return edges;
}

std::vector<double> equal_count_edges(const Forecasts& forecasts, std::size_t bins, Weighting weighting) {
  std::vector<double> edges = equal_width_edges(bins);
  for (double& edge : edges) {
    edge = weighting == Weighting::weights ? probability_reaching(forecasts, edge * forecasts.total())
                                           : interpolated_quantile(forecasts, edge);
  }
  return edges;
}

std::vector<ForecastBin> fill_bins(const Forecasts& forecasts, std::span<const double> edges) {
  std::vector<ForecastBin> bins;
  for (std::size_t i = 1; i < edges.size(); ++i) {
    ForecastBin bin{.from = edges[i - 1], .to = edges[i]};
    const auto add = [&](const ForecastSide& side) {
      const std::size_t first = i == 1 ? 0 : side.rows_up_to(bin.from);
      const std::size_t last = i + 1 == edges.size() ? side.size() : side.rows_up_to(bin.to);
      bin.expected += side.expected(first, last);
      return side.weight(first, last);
    };
    bin.positives = add(forecasts.positives);
    bin.cases = bin.positives + add(forecasts.negatives);
    bins.push_back(bin);
  }
  return bins;
}

double expected_calibration_error(std::span<const ForecastBin> bins) {
  double gaps = 0;
  double cases = 0;
  for (const ForecastBin& bin : bins) {
    gaps += std::abs(bin.positives - bin.expected);
    cases += bin.cases;
  }
  return gaps / cases;
}

}  // namespace hitmiss
