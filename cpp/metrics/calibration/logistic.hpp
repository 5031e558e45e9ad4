#pragma once

#include <expected>
#include <string_view>

#include "metrics/calibration/forecasts.hpp"

namespace hitmiss {

struct Coefficient {
  double value = 0;
  double variance = 0;  // from the inverse of the information matrix
};

/// Or a sentence on why it has no finite estimate.
using Fitted = std::expected<Coefficient, std::string_view>;

/// Cox's logistic calibration, by maximum likelihood. Probabilities of exactly 0 or 1 have no logit, so their
/// cases are left out of both fits and counted.
struct LogisticCalibration {
  Fitted slope;      // b in logit P(positive) = a + b × logit(p); 1 is ideal
  Fitted intercept;  // a in the same with b held at 1, or "calibration in the large"; 0 is ideal
  double certain = 0;
  double certain_and_wrong = 0;
};

LogisticCalibration logistic_calibration(const Forecasts& forecasts);

}  // namespace hitmiss
