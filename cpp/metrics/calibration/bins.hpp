#pragma once

#include <span>
#include <vector>

#include "metrics/calibration/forecasts.hpp"

/// Bins as in scikit-learn's calibration_curve: each holds its upper edge, and the first its lower one too.
/// Equal probabilities therefore always share a bin.
namespace hitmiss {

struct ForecastBin {
  double from = 0;
  double to = 0;
  double cases = 0;
  double positives = 0;
  double expected = 0;  // the sum of the probabilities
};

std::vector<double> equal_width_edges(std::size_t bins);
/// Quantiles as NumPy interpolates them, with counts as repeated rows. Weights are no number of rows, so
/// under them an edge is the lowest probability that has the wanted share of the weight at or below it.
std::vector<double> equal_count_edges(const Forecasts& forecasts, std::size_t bins, Weighting weighting);

/// One bin fewer than there are edges, empty ones too.
std::vector<ForecastBin> fill_bins(const Forecasts& forecasts, std::span<const double> edges);

/// The mean, over cases, of the gap between their bin's mean probability and its share of positives.
double expected_calibration_error(std::span<const ForecastBin> bins);

}  // namespace hitmiss
