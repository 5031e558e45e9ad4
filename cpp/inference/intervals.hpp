#pragma once

#include <array>

/// 95% intervals that need no resampling.
namespace hitmiss {

using Interval = std::array<double, 2>;

/// Wilson's score interval for a proportion, without continuity correction. `trials` must be above 0.
Interval wilson_interval(double successes, double trials);
/// value ± 1.96 standard errors.
Interval normal_interval(double value, double variance);
/// The normal interval cut to 0 and 1, as pROC gives it.
Interval delong_interval(double auc, double variance);
/// For a ratio above 0, from the variance of its logarithm.
Interval log_interval(double ratio, double log_variance);

}  // namespace hitmiss
