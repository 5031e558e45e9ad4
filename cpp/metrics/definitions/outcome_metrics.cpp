// The metrics of a two-class matrix that depend on which class is positive.

#include "metrics/definitions/definitions.hpp"

namespace hitmiss {
namespace {

constexpr std::string_view no_positives = "No case is positive.";
constexpr std::string_view no_negatives = "No case is negative.";
constexpr std::string_view nothing_positive = "No case is positive or predicted positive.";

Estimate specificity(const Outcomes& outcomes) { return recall_estimate(outcomes.swapped()); }
Estimate npv(const Outcomes& outcomes) { return precision_estimate(outcomes.swapped()); }
Estimate fpr(const Outcomes& outcomes) { return {outcomes.fp, outcomes.negatives()}; }
Estimate fnr(const Outcomes& outcomes) { return {outcomes.fn, outcomes.positives()}; }
Estimate prevalence(const Outcomes& outcomes) { return {outcomes.positives(), outcomes.total()}; }

Estimate f_measure(const Outcomes& outcomes, double beta) {
  const double hits = (1 + beta * beta) * outcomes.tp;
  return {hits, hits + beta * beta * outcomes.fn + outcomes.fp};
}

std::optional<Estimate> f_beta(const Evidence& evidence) {
  if (!evidence.outcomes) return std::nullopt;
  return f_measure(*evidence.outcomes, evidence.beta);
}

/// Of two independent shares, with the variance of the ratio's logarithm.
Estimate ratio_of(const Estimate& first, const Estimate& second) {
  const auto log_variance = [](const Estimate& share) { return 1 / share.numerator - 1 / share.denominator; };
  return {first.value(), second.value(), log_variance(first) + log_variance(second)};
}

Estimate lr_positive(const Outcomes& outcomes) { return ratio_of(recall_estimate(outcomes), fpr(outcomes)); }
Estimate lr_negative(const Outcomes& outcomes) { return ratio_of(fnr(outcomes), specificity(outcomes)); }

}  // namespace

Estimate precision_estimate(const Outcomes& outcomes) {
  return {outcomes.tp, outcomes.predicted_positives()};
}
Estimate recall_estimate(const Outcomes& outcomes) { return {outcomes.tp, outcomes.positives()}; }
Estimate f1_estimate(const Outcomes& outcomes) { return f_measure(outcomes, 1); }
Estimate youden_estimate(const Outcomes& outcomes) {
  return {outcomes.tp * outcomes.tn - outcomes.fp * outcomes.fn, outcomes.positives() * outcomes.negatives()};
}

std::vector<Metric> outcome_metrics() {
  return {
      {{.id = "precision",
        .name = "Precision",
        .other_names = {"positive predictive value", "PPV"},
        .meaning = "Of the cases predicted positive, the share that really are.",
        .definition = "true positives / predicted positives",
        .formula = Formula{"TP", "TP + FP"},
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = "No case is predicted positive.",
        .scikit_learn = "precision_score(y_true, y_pred)",
        .lesson = "precision-recall"},
       from<&Evidence::outcomes, precision_estimate>},
      {{.id = "recall",
        .name = "Recall",
        .other_names = {"sensitivity", "true positive rate", "TPR", "hit rate"},
        .meaning = "Of the positive cases, the share that the model finds.",
        .definition = "true positives / actual positives",
        .formula = Formula{"TP", "TP + FN"},
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = no_positives,
        .scikit_learn = "recall_score(y_true, y_pred)",
        .lesson = "precision-recall"},
       from<&Evidence::outcomes, recall_estimate>},
      {{.id = "specificity",
        .name = "Specificity",
        .other_names = {"true negative rate", "TNR", "selectivity"},
        .meaning = "Of the negative cases, the share that the model clears.",
        .definition = "true negatives / actual negatives",
        .formula = Formula{"TN", "TN + FP"},
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = no_negatives,
        .scikit_learn = "recall_score(y_true, y_pred, pos_label=0)",
        .lesson = "four-outcomes"},
       from<&Evidence::outcomes, specificity>},
      {{.id = "npv",
        .name = "Negative predictive value",
        .other_names = {"NPV"},
        .meaning = "Of the cases predicted negative, the share that really are.",
        .definition = "true negatives / predicted negatives",
        .formula = Formula{"TN", "TN + FN"},
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = "No case is predicted negative.",
        .scikit_learn = "precision_score(y_true, y_pred, pos_label=0)",
        .lesson = "four-outcomes"},
       from<&Evidence::outcomes, npv>},
      {{.id = "fpr",
        .name = "False positive rate",
        .other_names = {"FPR", "fall-out", "false alarm rate", "type I error rate"},
        .meaning = "Of the negative cases, the share that raise a false alarm.",
        .definition = "false positives / actual negatives",
        .formula = Formula{"FP", "FP + TN"},
        .better = Better::lower,
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = no_negatives,
        .scikit_learn = "1 - recall_score(y_true, y_pred, pos_label=0)",
        .lesson = "roc-auc"},
       from<&Evidence::outcomes, fpr>},
      {{.id = "fnr",
        .name = "False negative rate",
        .other_names = {"FNR", "miss rate", "type II error rate"},
        .meaning = "Of the positive cases, the share that the model misses.",
        .definition = "false negatives / actual positives",
        .formula = Formula{"FN", "FN + TP"},
        .better = Better::lower,
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = no_positives,
        .scikit_learn = "1 - recall_score(y_true, y_pred)",
        .lesson = "four-outcomes"},
       from<&Evidence::outcomes, fnr>},
      {{.id = "f1",
        .name = "F1",
        .other_names = {"F-score", "F-measure", "Dice coefficient"},
        .meaning = "The harmonic mean of precision and recall, which is high only if both are.",
        .definition = "2 × precision × recall / (precision + recall)",
        .formula = Formula{"2 × TP", "2 × TP + FP + FN"},
        .undefined_when = nothing_positive,
        .scikit_learn = "f1_score(y_true, y_pred)",
        .lesson = "f1"},
       from<&Evidence::outcomes, f1_estimate>},
      {{.id = "f_beta",
        .name = "F-beta",
        .other_names = {"F2", "F0.5"},
        .meaning = "Like F1, with recall counting β times as much as precision.",
        .definition = "(1 + β²) × precision × recall / (β² × precision + recall)",
        .formula = Formula{"(1 + β²) × TP", "(1 + β²) × TP + β² × FN + FP"},
        .undefined_when = nothing_positive,
        .scikit_learn = "fbeta_score(y_true, y_pred, beta=beta)",
        .lesson = "f1"},
       f_beta},
      {{.id = "youden_j",
        .name = "Youden's J",
        .other_names = {"informedness", "true skill statistic"},
        .meaning = "How far the model stands above the chance line of the ROC chart.",
        .definition = "recall + specificity − 1",
        .formula = Formula{"TP × TN − FP × FN", "(TP + FN) × (TN + FP)"},
        .undefined_when = "The truth has only one class.",
        .scikit_learn = "balanced_accuracy_score(y_true, y_pred, adjusted=True)",
        .lesson = "threshold"},
       from<&Evidence::outcomes, youden_estimate>},
      {{.id = "lr_positive",
        .name = "Positive likelihood ratio",
        .other_names = {"LR+"},
        .meaning = "The factor by which a positive prediction multiplies the odds that a case is positive.",
        .definition = "recall / false positive rate",
        .formula = Formula{"TP / (TP + FN)", "FP / (FP + TN)"},
        .interval = IntervalMethod::log,
        .undefined_when = "There is no false positive to divide by, or no case is positive.",
        .scikit_learn = "class_likelihood_ratios(y_true, y_pred)[0]",
        .lesson = "roc-or-pr"},
       from<&Evidence::outcomes, lr_positive>},
      {{.id = "lr_negative",
        .name = "Negative likelihood ratio",
        .other_names = {"LR−"},
        .meaning = "The factor by which a negative prediction multiplies the odds that a case is positive.",
        .definition = "false negative rate / specificity",
        .formula = Formula{"FN / (TP + FN)", "TN / (FP + TN)"},
        .better = Better::lower,
        .interval = IntervalMethod::log,
        .undefined_when = "There is no true negative to divide by, or no case is positive.",
        .scikit_learn = "class_likelihood_ratios(y_true, y_pred)[1]",
        .lesson = "roc-or-pr"},
       from<&Evidence::outcomes, lr_negative>},
      {{.id = "prevalence",
        .name = "Prevalence",
        .other_names = {"base rate"},
        .meaning = "The share of cases that are positive, whatever the model says.",
        .definition = "actual positives / all cases",
        .formula = Formula{"TP + FN", "TP + FP + FN + TN"},
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "y_true.mean()",
        .lesson = "roc-or-pr"},
       from<&Evidence::outcomes, prevalence>},
  };
}

}  // namespace hitmiss
