#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inference/figure.hpp"

/// From the values of resamples to 95% intervals. NaN stands for a resample in which a value is undefined.
namespace hitmiss {

/// The share of resamples that is left out at each end: 2.5%, or less for clusters, since percentiles of few
/// of them are too close together (Hesterberg's expanded percentile interval, 2014).
double tail_share(std::optional<std::uint32_t> clusters);

/// The k-th value from each end, where k = floor((resamples + 1) x tail). Nothing if more than 2.5% of the
/// values are undefined, as they might then fill a tail.
std::optional<Interval> percentile_interval(std::vector<double> values, double tail);

bool is_degenerate(const Interval& interval);

/// `figure`, which has a value, with its bootstrap interval or the reason why there is none.
Figure with_bootstrap_interval(Figure figure, const std::vector<double>& values, double tail);

}  // namespace hitmiss
