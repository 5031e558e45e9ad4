#include "inference/paired.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/order.hpp"
#include "base/text.hpp"
#include "inference/distributions.hpp"
#include "inference/normal.hpp"

namespace hitmiss {
namespace {

/// Less than this is rounding error: one case in a hundred trillion moves a share further.
constexpr double negligible = 1e-14;

PairedTest without_spread(double difference) {
  if (std::abs(difference) < negligible) {
    return {.p = 1,
            .reason = "The models never differ here, so how much they might differ can't be estimated."};
  }
  return {.reason = "The difference is the same throughout, so its uncertainty can't be estimated."};
}

/// The phi coefficient, with Newcombe's continuity correction when it is positive.
double correlation(const Agreement& table) {
  const auto [both, only_a, only_b, neither] = table;
  const double margins = (both + only_a) * (only_b + neither) * (both + only_b) * (only_a + neither);
  const double cross = both * neither - only_a * only_b;
  if (margins == 0) return 0;
  return (cross > 0 ? std::max(cross - table.total() / 2, 0.0) : cross) / std::sqrt(margins);
}

}  // namespace

std::string too_few_clusters() {
  return concat("Uncertainty can't be estimated from fewer than ", fewest_clusters, " clusters.");
}

double mcnemar_p(const Agreement& agreement) {
  const double fewer = std::min(agreement.only_a, agreement.only_b);
  return std::min(1.0, 2 * fair_coin_cdf(fewer, agreement.only_a + agreement.only_b));
}

Interval newcombe_interval(const Agreement& agreement) {
  const double total = agreement.total();
  const auto reach_of = [&](double right) {
    const auto [low, high] = wilson_interval(right, total);
    return Interval{right / total - low, high - right / total};
  };
  const auto [a_down, a_up] = reach_of(agreement.both + agreement.only_a);
  const auto [b_down, b_up] = reach_of(agreement.both + agreement.only_b);
  const double phi = correlation(agreement);
  const auto combined = [&](double a, double b) {
    return std::sqrt((a - b) * (a - b) + 2 * (1 - phi) * a * b);
  };
  const double difference = (agreement.only_a - agreement.only_b) / total;
  return {difference - combined(a_down, b_up), difference + combined(a_up, b_down)};
}

PairedTest normal_test(double difference, double variance) {
  const double error = std::sqrt(variance);
  if (error < negligible) return without_spread(difference);
  return {.ci = normal_interval(difference, variance), .p = two_sided_p(difference / error)};
}

PairedTest cluster_test(double difference, std::span<const double> shifts) {
  if (shifts.size() < fewest_clusters) return {.reason = too_few_clusters()};
  const auto freedom = static_cast<double>(shifts.size() - 1);
  const double squares = std::inner_product(shifts.begin(), shifts.end(), shifts.begin(), 0.0);
  const double error = std::sqrt(squares * (freedom + 1) / freedom);
  if (error < negligible) return without_spread(difference);
  const double reach = student_95(freedom) * error;
  return {.ci = Interval{difference - reach, difference + reach},
          .p = student_two_sided_p(difference / error, freedom)};
}

std::vector<double> holm_adjusted(std::span<const double> p_values) {
  std::vector<double> adjusted(p_values.size());
  auto tests_left = static_cast<double>(p_values.size());
  double highest = 0;
  for (const std::size_t test : rising_order(p_values)) {
    highest = std::max(highest, std::min(1.0, tests_left-- * p_values[test]));
    adjusted[test] = highest;
  }
  return adjusted;
}

}  // namespace hitmiss
