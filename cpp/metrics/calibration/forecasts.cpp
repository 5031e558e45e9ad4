#include "metrics/calibration/forecasts.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "base/blocks.hpp"

namespace hitmiss {

double ForecastSide::expected(std::size_t first, std::size_t last) const {
  double sum = 0;
  in_blocks(last - first, [&](std::size_t begin, std::size_t end) {
    double part = 0;
    if (scale_ == Scale::probability && side_.tail_weights.empty() && !reversed_) {
      part = std::reduce(&side_.scores[first + begin], &side_.scores[first + begin] + (end - begin));
    } else {
      each_run(first + begin, first + end,
               [&](std::size_t row, double weight) { part += weight * probability(row); });
    }
    sum += part;
  });
  return sum;
}

std::size_t ForecastSide::rows_up_to(double limit) const {
  const auto rows = std::views::iota(std::size_t{0}, size());
  const auto end =
      std::ranges::partition_point(rows, [&](std::size_t row) { return probability(row) <= limit; });
  return static_cast<std::size_t>(end - rows.begin());
}

}  // namespace hitmiss
