#pragma once

#include <optional>

#include "base/nullable.hpp"
#include "metrics/outcomes.hpp"

namespace hitmiss {

/// The place where the model will be used.
struct Conditions {
  std::optional<double>
      prevalence;  // the share of positive cases, above 0 and below 1; if absent, the file's
  double miss_cost = 1;
  double false_alarm_cost = 1;
};

/// What each positive and each negative case of the file counts for where the prevalence is another.
/// Recall and specificity are taken to carry over, and the total stays.
struct ClassWeights {
  double positive = 1;
  double negative = 1;

  [[nodiscard]] Outcomes operator()(const Outcomes& counts) const {
    return {counts.tp * positive, counts.fp * negative, counts.fn * positive, counts.tn * negative};
  }
};

/// With a prevalence, both classes must occur in `counts`.
ClassWeights class_weights(const Outcomes& counts, const Conditions& conditions);

/// What a threshold does. `outcomes` are the file's own; all else is under the conditions.
struct OperatingPoint {
  double threshold = 0;
  Outcomes outcomes;
  Nullable<double> recall;
  Nullable<double> specificity;
  Nullable<double> precision;
  Nullable<double> npv;
  Nullable<double> f1;
  Nullable<double> lift;  // precision over prevalence
  double flagged = 0;     // the share of all cases that is predicted positive
  double cost = 0;        // for each case
};

OperatingPoint operating_point(double threshold, const Outcomes& counts, const Conditions& conditions);

}  // namespace hitmiss
