#include "inference/intervals.hpp"

#include <algorithm>
#include <cmath>

#include "inference/normal.hpp"

namespace hitmiss {

Interval wilson_interval(double successes, double trials) {
  constexpr double z_squared = z_95 * z_95;
  const double centre = (successes + z_squared / 2) / (trials + z_squared);
  const double half_width =
      z_95 * std::sqrt(successes * (trials - successes) / trials + z_squared / 4) / (trials + z_squared);
  // At the ends, rounding must not leave the estimate outside its own interval.
  return {successes == 0 ? 0 : centre - half_width, successes == trials ? 1 : centre + half_width};
}

Interval normal_interval(double value, double variance) {
  const double half_width = z_95 * std::sqrt(variance);
  return {value - half_width, value + half_width};
}

Interval delong_interval(double auc, double variance) {
  const auto [low, high] = normal_interval(auc, variance);
  return {std::max(low, 0.0), std::min(high, 1.0)};
}

Interval log_interval(double ratio, double log_variance) {
  const auto [low, high] = normal_interval(std::log(ratio), log_variance);
  return {std::exp(low), std::exp(high)};
}

}  // namespace hitmiss
