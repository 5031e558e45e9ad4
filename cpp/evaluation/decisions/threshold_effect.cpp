#include "evaluation/decisions/threshold_effect.hpp"

#include <algorithm>

namespace hitmiss {
namespace {

/// The chance that a case with some result is positive or, if not `of_positive`, negative.
Figure predictive_value(const Nullable<double>& value, Figure in_file, const Figure& likelihood_ratio,
                        double prevalence, bool of_positive) {
  if (!value) return in_file;
  Figure figure{.value = value, .ci_method = likelihood_ratio.ci_method};
  if (!likelihood_ratio.ci) {
    figure.no_ci =
        in_file.no_ci.value_or("An interval at another prevalence takes both hits and misses in the file.");
    return figure;
  }
  figure.ci = likelihood_ratio.ci;
  for (double& end : *figure.ci) {
    const double odds = end * prevalence / (1 - prevalence);
    end = (of_positive ? odds : 1) / (1 + odds);
  }
  if (!of_positive) std::ranges::reverse(*figure.ci);
  return figure;
}

}  // namespace

Result<ThresholdEffect> threshold_effect(Evaluation& evaluation, const View& view,
                                         const Conditions& conditions) {
  const auto question = decision_question(evaluation, view, conditions);
  if (!question) return std::unexpected(question.error());
  const Outcomes& counts = question->outcomes;
  const Evidence evidence = evidence_of(counts);
  const auto figure = [&](std::string_view id) {
    return *figure_of(*find_metric(id), evidence, sampling_of(evaluation.data(), view));
  };
  const double file_prevalence = counts.positives() / counts.total();
  const double prevalence = conditions.prevalence.value_or(file_prevalence);
  const ClassWeights thousand{.positive = 1000 * prevalence / counts.positives(),
                              .negative = 1000 * (1 - prevalence) / counts.negatives()};
  ThresholdEffect effect{.point = operating_point(question->threshold, counts, conditions),
                         .from_labels = question->basis != Basis::threshold,
                         .file_prevalence = file_prevalence,
                         .per_thousand = thousand(counts),
                         .recall = figure("recall"),
                         .specificity = figure("specificity"),
                         .precision = figure("precision"),
                         .npv = figure("npv"),
                         .cost_of_flagging_all = conditions.false_alarm_cost * (1 - prevalence),
                         .cost_of_flagging_none = conditions.miss_cost * prevalence};
  if (conditions.prevalence) {
    effect.precision =
        predictive_value(effect.point.precision, effect.precision, figure("lr_positive"), prevalence, true);
    effect.npv = predictive_value(effect.point.npv, effect.npv, figure("lr_negative"), prevalence, false);
  }
  return effect;
}

}  // namespace hitmiss
