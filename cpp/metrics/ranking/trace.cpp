#include "metrics/ranking/trace.hpp"

#include <cmath>

#include "metrics/decisions/goal.hpp"
#include "metrics/definitions/definitions.hpp"
#include "metrics/ranking/curves.hpp"

namespace hitmiss {
namespace {

Estimate corner_distance(const Outcomes& outcomes) {
  const double missed = outcomes.fn / outcomes.positives();
  const double alarmed = outcomes.fp / outcomes.negatives();
  return {std::sqrt(missed * missed + alarmed * alarmed)};
}

}  // namespace

Trace trace_of(const Ranking& ranking) {
  const double positives = ranking.positives().total();
  const double negatives = ranking.negatives().total();
  Chooser best_f1({Aim::f1}, {}, ranking);
  Chooser best_youden({Aim::youden}, {}, ranking);
  Chooser best_corner({Aim::corner}, {}, ranking);
  AreaSums sums(positives, negatives);
  StepThinner thinner(ranking.origin(), positives, negatives);

  Trace trace;
  Walk walk(ranking);
  for (auto steps = walk.next(); !steps.empty(); steps = walk.next()) {
    sums.add(steps);
    thinner.add(steps);
    best_f1.add(steps);
    best_youden.add(steps);
    best_corner.add(steps);
    trace.distinct_scores += steps.size();
  }
  trace.areas = sums.areas();
  trace.steps = thinner.finish();

  const auto report = [&](const Chooser& chooser, Estimate (*metric)(const Outcomes&)) {
    const Step step = *chooser.best();
    const Outcomes outcomes = ranking.outcomes(step);
    return BestThreshold{step.threshold, metric(outcomes).value(), outcomes};
  };
  if (positives > 0) trace.best.best_f1 = report(best_f1, f1_estimate);
  if (positives > 0 && negatives > 0) {
    trace.best.youden = report(best_youden, youden_estimate);
    trace.best.corner = report(best_corner, corner_distance);
  }
  return trace;
}

}  // namespace hitmiss
