#include "inference/distributions.hpp"

// No long double and no exceptions, whose messages would bring 30 kB of streams and locales into the page.
// A policy given as an argument would not do, since Boost's helpers fall back on these defaults.
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false
#define BOOST_MATH_DOMAIN_ERROR_POLICY ignore_error
#define BOOST_MATH_POLE_ERROR_POLICY ignore_error
#define BOOST_MATH_OVERFLOW_ERROR_POLICY ignore_error
#define BOOST_MATH_EVALUATION_ERROR_POLICY ignore_error
#define BOOST_MATH_ROUNDING_ERROR_POLICY ignore_error

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <numeric>

#include "inference/normal.hpp"

namespace hitmiss {

double fair_coin_cdf(double successes, double trials) {
  return successes >= trials ? 1 : boost::math::ibeta(trials - successes, successes + 1, 0.5);
}

double student_two_sided_p(double t, double freedom) {
  return boost::math::ibetac(0.5, freedom / 2, t * t / (freedom + t * t));
}

/// By bisection, since Boost's inverse would double this file's share of the page.
double student_95(double freedom) {
  double low = z_95;
  double high = 13;
  while (high - low > 1e-13) {
    const double middle = std::midpoint(low, high);
    (student_two_sided_p(middle, freedom) > 0.05 ? low : high) = middle;
  }
  return low;
}

double chi_squared_p(double statistic, double freedom) {
  return boost::math::gamma_q(freedom / 2, statistic / 2);
}

}  // namespace hitmiss
