#pragma once

namespace hitmiss {

/// The standard normal distribution's 97.5th percentile, for 95% intervals.
constexpr double z_95 = 1.959963984540054;

double normal_cdf(double z);
/// The chance of a standard normal value at least as far from 0 as `z`.
double two_sided_p(double z);
/// The inverse of `normal_cdf`, for 0 < p < 1.
double normal_quantile(double p);

}  // namespace hitmiss
