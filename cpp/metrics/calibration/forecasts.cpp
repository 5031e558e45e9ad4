#include "metrics/calibration/forecasts.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "metrics/losses.hpp"

namespace hitmiss {

double ForecastSide::probability(std::size_t index) const {
  if (scale_ == Scale::logit) return probability_of(logit(index), scale_);
  const double own = probability_of(score(index), scale_);
  return reversed_ ? 1 - own : own;
}

double ForecastSide::logit(std::size_t index) const {
  double own = score(index);
  if (scale_ == Scale::probability) own = std::log(own / (1 - own));
  if (scale_ == Scale::log_probability) own -= std::log(std::abs(std::expm1(own)));
  return reversed_ ? -own : own;
}

std::size_t ForecastSide::rows_up_to(double limit) const {
  const auto rows = std::views::iota(std::size_t{0}, size());
  const auto end =
      std::ranges::partition_point(rows, [&](std::size_t row) { return probability(row) <= limit; });
  return static_cast<std::size_t>(end - rows.begin());
}

}  // namespace hitmiss
