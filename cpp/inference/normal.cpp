#include "inference/normal.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitmiss {

double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double two_sided_p(double z) { return std::erfc(std::abs(z) / std::numbers::sqrt2); }

double normal_quantile(double p) {
  // Newton's method on the logarithm of the lower tail, which is concave, so it converges from any start.
  const double tail = std::min(p, 1 - p);
  double z = -std::sqrt(-2 * std::log(2 * tail));
  for (int round = 0; round < 8; ++round) {
    const double below = normal_cdf(z);
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    z -= std::log(below / tail) * below / density;
  }
  return p < 0.5 ? z : -z;
}

}  // namespace hitmiss
