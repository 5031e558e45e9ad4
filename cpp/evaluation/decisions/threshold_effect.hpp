#pragma once

#include "evaluation/decisions/decision.hpp"
#include "inference/figure.hpp"

namespace hitmiss {

/// What the predictions in force, from a threshold or from labels, do under some conditions.
struct ThresholdEffect {
  OperatingPoint point;
  bool from_labels = false;  // then the point's threshold decides nothing
  double file_prevalence = 0;
  Outcomes per_thousand;
  Figure recall;
  Figure specificity;
  /// At a given prevalence, their intervals are those of the likelihood ratios put through Bayes' rule
  /// (Mercaldo, Lau and Zhou 2007).
  Figure precision;
  Figure npv;
  double cost_of_flagging_all = 0;  // for each case, like the point's
  double cost_of_flagging_none = 0;
};

/// Takes two binary searches, so it can follow a slider.
Result<ThresholdEffect> threshold_effect(Evaluation& evaluation, const View& view,
                                         const Conditions& conditions);

}  // namespace hitmiss
