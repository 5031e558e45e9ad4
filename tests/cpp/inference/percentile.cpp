#include "inference/resampling/percentile.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

using namespace hitmiss;

namespace {

std::vector<double> falling_from(std::size_t count) {
  std::vector<double> values(count);
  std::iota(values.rbegin(), values.rend(), 1);
  return values;
}

}  // namespace

TEST_CASE("of 2,000 values, the interval takes the 50th from each end") {
  CHECK(percentile_interval(falling_from(2000), tail_share({})) == Interval{50, 1951});
}

TEST_CASE("few clusters widen the interval") {
  CHECK(tail_share(10) < 0.01);
  CHECK(std::abs(tail_share(100'000) - 0.025) < 1e-4);
}

TEST_CASE("an interval that would mislead is withheld with its reason") {
  const auto reason = [](double value, const std::vector<double>& values) {
    const Figure figure = with_bootstrap_interval({.value = value}, values, 0.025);
    CHECK(figure.ci.has_value() != figure.no_ci.has_value());
    return figure.no_ci.value_or("");
  };
  auto values = falling_from(200);
  CHECK(reason(100, values).empty());
  CHECK(reason(199, values).contains("shifts"));
  CHECK(reason(1, std::vector<double>(200, 1)).contains("can't be estimated"));
  std::fill_n(values.begin(), 6, std::nan(""));
  CHECK(reason(100, values).contains("undefined"));
}
