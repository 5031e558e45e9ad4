#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>

#include "support/recipe.hpp"

namespace hitmiss::testing {

/// A way to spread scores, from a number between 0 and 1 and the row's place in the file, likewise.
struct Shape {
  std::string_view name;
  double (*score)(double value, double place);
};

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline constexpr std::array shapes{
    Shape{"smooth", [](double value, double) { return value; }},
    Shape{"two decimals", [](double value, double) { return std::round(value * 100) / 100; }},
    Shape{"constant", [](double, double) { return 0.25; }},
    Shape{"sorted", [](double, double place) { return place; }},
    Shape{"piled at 0 and 1", [](double value, double) { return 1 / (1 + std::exp(200 * (0.5 - value))); }},
    Shape{"with far outliers", [](double value, double place) { return place == 0 ? -1e12 : value - 0.5; }},
    Shape{"a few bits apart", [](double value, double) { return 1000 + value * 1e-10; }},
    Shape{"subnormal, with both zeros", [](double value, double) { return (value - 0.5) * 1e-321; }},
    Shape{"huge", [](double value, double) { return std::clamp(4 * value - 2, -1.0, 1.0) * 1.7e308; }},
    Shape{"infinite",
          [](double value, double) { return value > 0.8   ? infinity
                                            : value < 0.2 ? -infinity
                                                          : value; }},
};

inline std::vector<double> shaped_scores(const Shape& shape, const std::vector<ClassCode>& truth,
                                         Recipe& make) {
  auto scores = make.scores(truth, 1000000, 400000);
  for (std::size_t row = 0; row < scores.size(); ++row) {
    scores[row] = shape.score(scores[row], static_cast<double>(row) / static_cast<double>(scores.size()));
  }
  return scores;
}

}  // namespace hitmiss::testing
