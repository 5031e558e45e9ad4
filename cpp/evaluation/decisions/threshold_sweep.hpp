#pragma once

#include <optional>
#include <vector>

#include "evaluation/decisions/decision.hpp"
#include "metrics/decisions/net_benefit.hpp"

namespace hitmiss {

/// What every threshold would do under some conditions. The threshold in force does not change it.
struct ThresholdSweep {
  double prevalence = 0;  // under the conditions
  double average_precision = 0;
  std::array<double, 2> range{};  // of `by_threshold`
  /// By rising threshold: the ends of the range, and between them every distinct score if `every_score`, and
  /// otherwise evenly spaced ones.
  std::vector<OperatingPoint> by_threshold;
  bool every_score = false;
  /// From flagging nothing to flagging everything, for the precision-recall curve, gains and lift.
  std::vector<OperatingPoint> by_rank;
  std::vector<OperatingPoint> round_thresholds;  // about 20
  std::vector<OperatingPoint> recall_steps;  // the first to reach a recall of 5%, 10%, ... 95%, 99% and 100%
  std::optional<DecisionCurve> decision_curve;  // absent for raw scores
};

Result<ThresholdSweep> threshold_sweep(Evaluation& evaluation, const View& view,
                                       const Conditions& conditions);

}  // namespace hitmiss
