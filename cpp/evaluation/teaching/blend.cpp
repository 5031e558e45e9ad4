#include "evaluation/teaching/blend.hpp"

#include <algorithm>

#include "metrics/registry.hpp"

namespace hitmiss {
namespace {

constexpr int levels = 10;
constexpr int segments = 32;

}  // namespace

Blend blend(double precision, double recall, double beta) {
  Blend blended{.arithmetic = (precision + recall) / 2};
  if (precision > 0 && recall > 0) {
    const Outcomes with_one_hit{.tp = 1, .fp = 1 / precision - 1, .fn = 1 / recall - 1};
    blended.f_beta = find_metric("f_beta")->value(evidence_of(with_one_hit, beta));
  }
  return blended;
}

std::vector<Contour> f_beta_contours(double beta) {
  // F-beta is constant where FP + β² FN is, for each true positive. Share that sum out in every way.
  const double miss_weight = beta * beta;
  std::vector<Contour> contours;
  for (int level = 1; level < levels; ++level) {
    Contour contour{.level = static_cast<double>(level) / levels};
    const double mistakes = (1 + miss_weight) * (1 / contour.level - 1);
    for (int segment = 0; segment <= segments; ++segment) {
      // Smoothstep puts the points closest at the ends, where the line moves fastest.
      const double along = static_cast<double>(segment) / segments;
      const double false_alarms = mistakes * along * along * (3 - 2 * along);
      contour.precision.push_back(1 / (1 + false_alarms));
      contour.recall.push_back(1 / (1 + (mistakes - false_alarms) / miss_weight));
    }
    contours.push_back(std::move(contour));
  }
  return contours;
}

std::vector<Contour> arithmetic_contours() {
  std::vector<Contour> contours;
  for (int level = 1; level < levels; ++level) {
    const double sum = 2.0 * level / levels;
    const double high = std::min(sum, 1.0);
    contours.push_back({.level = sum / 2, .recall = {sum - high, high}, .precision = {high, sum - high}});
  }
  return contours;
}

}  // namespace hitmiss
