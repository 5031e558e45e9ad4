#include "metrics/decisions/operating_point.hpp"

#include "metrics/registry.hpp"

namespace hitmiss {

ClassWeights class_weights(const Outcomes& counts, const Conditions& conditions) {
  if (!conditions.prevalence) return {};
  return {.positive = *conditions.prevalence * counts.total() / counts.positives(),
          .negative = (1 - *conditions.prevalence) * counts.total() / counts.negatives()};
}

OperatingPoint operating_point(double threshold, const Outcomes& counts, const Conditions& conditions) {
  const Outcomes there = class_weights(counts, conditions)(counts);
  const Evidence evidence = evidence_of(there);
  const auto metric = [&](std::string_view id) { return find_metric(id)->value(evidence); };
  const double cost = conditions.miss_cost * there.fn + conditions.false_alarm_cost * there.fp;
  return {.threshold = threshold,
          .outcomes = counts,
          .recall = defined(metric("recall")),
          .specificity = defined(metric("specificity")),
          .precision = defined(metric("precision")),
          .npv = defined(metric("npv")),
          .f1 = defined(metric("f1")),
          .lift = defined(metric("precision") * there.total() / there.positives()),
          .flagged = there.predicted_positives() / there.total(),
          .cost = cost / there.total()};
}

}  // namespace hitmiss
