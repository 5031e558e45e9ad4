#include "inference/distributions.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <numeric>

#include "inference/normal.hpp"

namespace hitmiss {
namespace {

using namespace boost::math::policies;
/// No exceptions and no long double.
constexpr policy<promote_double<false>, domain_error<ignore_error>, pole_error<ignore_error>,
                 overflow_error<ignore_error>, evaluation_error<ignore_error>, rounding_error<ignore_error>>
    plain;

}  // namespace

double fair_coin_cdf(double successes, double trials) {
  return successes >= trials ? 1 : boost::math::ibeta(trials - successes, successes + 1, 0.5, plain);
}

double student_two_sided_p(double t, double freedom) {
  return boost::math::ibetac(0.5, freedom / 2, t * t / (freedom + t * t), plain);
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
  return boost::math::gamma_q(freedom / 2, statistic / 2, plain);
}

}  // namespace hitmiss
