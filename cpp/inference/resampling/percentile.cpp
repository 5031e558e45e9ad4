#include "inference/resampling/percentile.hpp"

#include <algorithm>
#include <cmath>

#include "inference/distributions.hpp"
#include "inference/normal.hpp"

namespace hitmiss {
namespace {

constexpr double usual_tail = 0.025;
/// Sums of the same numbers in another order differ by less than this share.
constexpr double rounding = 1e-12;

bool is_below(double a, double b) { return b - a > rounding * std::max(std::abs(a), std::abs(b)); }

}  // namespace

double tail_share(std::optional<std::uint32_t> clusters) {
  if (!clusters) return usual_tail;
  const double count = *clusters;
  return normal_cdf(-std::sqrt(count / (count - 1)) * student_95(count - 1));
}

std::optional<Interval> percentile_interval(std::vector<double> values, double tail) {
  const auto resamples = static_cast<double>(values.size());
  const auto undefined = std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty() || static_cast<double>(undefined) > usual_tail * resamples) return std::nullopt;
  const auto kth =
      std::max<std::ptrdiff_t>(1, static_cast<std::ptrdiff_t>(static_cast<double>(values.size() + 1) * tail));
  const auto ranked = [&](auto place) {
    std::ranges::nth_element(values, place);
    return *place;
  };
  return Interval{ranked(values.begin() + (kth - 1)), ranked(values.end() - kth)};
}

bool is_degenerate(const Interval& interval) { return !is_below(interval[0], interval[1]); }

Figure with_bootstrap_interval(Figure figure, const std::vector<double>& values, double tail) {
  const auto interval = percentile_interval(values, tail);
  if (!interval) {
    figure.no_ci = "There are too few cases for an interval: the figure is undefined in many resamples.";
  } else if (is_degenerate(*interval)) {
    figure.no_ci =
        "Resampling these cases hardly ever changes the figure, so its uncertainty can't be estimated.";
  } else if (is_below(*figure.value, (*interval)[0]) || is_below((*interval)[1], *figure.value)) {
    figure.no_ci = "There are too few cases in each class for an interval: resampling shifts the figure.";
  } else {
    figure.ci = interval;
    figure.ci_method = IntervalMethod::bootstrap;
    figure.no_ci.reset();
  }
  return figure;
}

}  // namespace hitmiss
