#pragma once

#include <vector>

#include "metrics/calibration/forecasts.hpp"

namespace hitmiss {

struct WeightedLogit {
  double logit = 0;
  double weight = 0;
};

/// The cases of one outcome, as a logistic fit takes them.
struct Logits {
  std::vector<WeightedLogit> points;  // of the finite logits; the other fields are exact whatever the pooling
  double weight = 0;
  double sum = 0;
  double lowest = 0;
  double highest = 0;
  double ruled_out = 0;  // the weight of the cases with a probability of 0
  double ruled_in = 0;   // and of 1
};

/// Logits less than `width` apart are pooled into two points of the same weight, mean and variance. The error
/// in the sum of a smooth function then goes with the cube of the width. A width of 0 pools nothing.
Logits logits_of(const ForecastSide& side, double width);

}  // namespace hitmiss
