// The metrics of scores, which no threshold changes.

#include <algorithm>

#include "metrics/definitions/definitions.hpp"

namespace hitmiss {
namespace {

constexpr std::string_view one_class = "The truth has only one class.";
constexpr std::string_view no_positives = "No case is positive.";

template <double Areas::* Area>
Estimate area(const Areas& areas) {
  return {.numerator = areas.*Area,
          .caveat = areas.classes_left_out ? "The mean is over the classes for which this is defined." : ""};
}

Estimate roc_auc(const Areas& areas) {
  Estimate estimate = area<&Areas::roc_auc>(areas);
  estimate.variance = areas.roc_auc_variance;
  return estimate;
}

Estimate as_given(double value) { return {value}; }

std::optional<Estimate> top_k_accuracy(const Evidence& evidence) {
  if (!evidence.top_k_hits || !evidence.tally) return std::nullopt;
  return Estimate{std::min(*evidence.top_k_hits, evidence.tally->total), evidence.tally->total};
}

Estimate log_loss(const Losses& losses) {
  constexpr std::string_view clipped =
      "A true class was given a probability of 0 or nearly 0. It is clipped at 2.2e-16, as in scikit-learn.";
  return {.numerator = losses.log_loss, .caveat = losses.clipped ? clipped : ""};
}

Estimate brier(const Losses& losses) { return {losses.brier}; }

}  // namespace

std::vector<Metric> score_metrics() {
  return {
      {{.id = "roc_auc",
        .name = "ROC AUC",
        .other_names = {"AUROC", "area under the ROC curve", "c-statistic", "concordance"},
        .meaning = "The chance that a random positive case outranks a random negative one.",
        .definition = "pairs of a positive and a negative in the right order, ties as half / all such pairs",
        .family = MetricFamily::ranking,
        .interval = IntervalMethod::delong,
        .undefined_when = one_class,
        .scikit_learn = "roc_auc_score(y_true, y_score, multi_class=\"ovr\")",
        .lesson = "roc-auc"},
       from<&Evidence::areas, roc_auc>},
      {{.id = "weighted_roc_auc",
        .name = "Weighted ROC AUC",
        .meaning =
            "The mean of each class's ROC AUC against the rest, in which each counts by its number of cases.",
        .definition = "sum of each class's ROC AUC × its cases / all cases",
        .family = MetricFamily::ranking,
        .undefined_when = one_class,
        .scikit_learn = "roc_auc_score(y_true, y_score, multi_class=\"ovr\", average=\"weighted\")",
        .lesson = "many-classes"},
       from<&Evidence::weighted_auc, as_given>},
      {{.id = "roc_auc_hand_till",
        .name = "Hand-Till AUC",
        .other_names = {"one-against-one ROC AUC"},
        .meaning = "The mean ROC AUC of every class against every other, which the sizes of the classes do "
                   "not affect.",
        .definition = "sum of the ROC AUC of each ordered pair of classes / number of such pairs",
        .family = MetricFamily::ranking,
        .undefined_when = one_class,
        .scikit_learn = "roc_auc_score(y_true, y_score, multi_class=\"ovo\")",
        .lesson = "many-classes"},
       from<&Evidence::hand_till, as_given>},
      {{.id = "average_precision",
        .name = "Average precision",
        .other_names = {"AP", "AUPRC", "PR AUC"},
        .meaning = "The precision at which a positive case is found, on average: the area under the "
                   "precision-recall steps.",
        .definition = "sum over thresholds of the gain in recall × precision",
        .family = MetricFamily::ranking,
        .undefined_when = no_positives,
        .scikit_learn = "average_precision_score(y_true, y_score)",
        .lesson = "pr-curve"},
       from<&Evidence::areas, area<&Areas::average_precision>>},
      {{.id = "pr_auc_trapezoid",
        .name = "PR AUC (trapezoid)",
        .meaning = "The area under the precision-recall points joined by straight lines, which flatters tied "
                   "scores.",
        .definition =
            "sum over thresholds of the gain in recall × the mean of this precision and the one before",
        .family = MetricFamily::ranking,
        .undefined_when = no_positives,
        .scikit_learn = "auc(*precision_recall_curve(y_true, y_score)[1::-1])",
        .lesson = "pr-curve"},
       from<&Evidence::areas, area<&Areas::pr_auc_trapezoid>>},
      {{.id = "top_k_accuracy",
        .name = "Top-k accuracy",
        .other_names = {"top-5 accuracy"},
        .meaning = "The share of cases whose true class is among the k highest scores.",
        .definition = "cases with the true class in the top k / all cases",
        .family = MetricFamily::ranking,
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "top_k_accuracy_score(y_true, y_score, k=k)",
        .lesson = "many-classes"},
       top_k_accuracy},
      {{.id = "log_loss",
        .name = "Log loss",
        .other_names = {"cross-entropy", "negative log-likelihood"},
        .meaning = "How surprised the model is by the truth, on average; a confident mistake costs the most.",
        .definition = "the mean of −ln(probability given to the true class)",
        .family = MetricFamily::probabilities,
        .better = Better::lower,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "log_loss(y_true, y_score)",
        .lesson = "beyond-auc"},
       from<&Evidence::losses, log_loss>},
      {{.id = "brier",
        .name = "Brier score",
        .other_names = {"mean squared error of probabilities"},
        .meaning = "The mean squared distance between the probabilities and what happened.",
        .definition = "the mean of (probability − outcome)², summed over the classes if there are many",
        .family = MetricFamily::probabilities,
        .better = Better::lower,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "brier_score_loss(y_true, y_score)",
        .lesson = "beyond-auc"},
       from<&Evidence::losses, brier>},
  };
}

}  // namespace hitmiss
