// How well predicted labels agree with the truth, for any number of classes.

#include <cmath>

#include "metrics/definitions/definitions.hpp"

namespace hitmiss {
namespace {

Estimate accuracy(const Tally& tally) { return {tally.correct, tally.total}; }

std::optional<Estimate> balanced_accuracy(const Tally& tally) {
  if (tally.multilabel) return std::nullopt;
  double recalls = 0;
  double classes = 0;
  for (const Outcomes& one : tally.classes) {
    if (one.positives() == 0) continue;
    recalls += one.tp / one.positives();
    ++classes;
  }
  return Estimate{recalls, classes < 2 ? 0 : classes};
}

/// Sums over the classes, written in their four outcomes so that no two huge products are subtracted.
struct ChanceSums {
  double beyond_chance = 0;
  double truth_spread = 0;
  double prediction_spread = 0;
  double chance_disagreement = 0;
};

ChanceSums chance_sums(const Tally& tally) {
  ChanceSums sums;
  for (const Outcomes& one : tally.classes) {
    const double predicted_negatives = one.fn + one.tn;
    sums.beyond_chance += one.tp * one.tn - one.fp * one.fn;
    sums.truth_spread += one.positives() * one.negatives();
    sums.prediction_spread += one.predicted_positives() * predicted_negatives;
    sums.chance_disagreement += one.positives() * predicted_negatives;
  }
  return sums;
}

/// For many classes, Gorodkin's generalisation.
std::optional<Estimate> mcc(const Tally& tally) {
  if (tally.multilabel) return std::nullopt;
  const ChanceSums sums = chance_sums(tally);
  return Estimate{sums.beyond_chance, std::sqrt(sums.truth_spread * sums.prediction_spread)};
}

std::optional<Estimate> kappa(const Tally& tally) {
  if (tally.multilabel) return std::nullopt;
  const ChanceSums sums = chance_sums(tally);
  return Estimate{sums.beyond_chance, sums.chance_disagreement};
}

std::optional<Estimate> hamming_loss(const Tally& tally) {
  if (!tally.multilabel) return std::nullopt;
  Estimate wrong{0, 0};
  for (const Outcomes& label : tally.classes) {
    wrong.numerator += label.fp + label.fn;
    wrong.denominator += label.total();
  }
  return wrong;
}

}  // namespace

std::vector<Metric> agreement_metrics() {
  return {
      {{.id = "accuracy",
        .name = "Accuracy",
        .other_names = {"exact match (multi-label)", "top-1 accuracy"},
        .meaning = "The share of all cases that the model gets right.",
        .definition = "right answers / all cases",
        .formula = Formula{"TP + TN", "TP + FP + FN + TN"},
        .family = MetricFamily::labels,
        .percentage = true,
        .interval = IntervalMethod::wilson,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "accuracy_score(y_true, y_pred)",
        .lesson = "accuracy"},
       from<&Evidence::tally, accuracy>},
      {{.id = "balanced_accuracy",
        .name = "Balanced accuracy",
        .other_names = {"mean per-class accuracy"},
        .meaning = "The accuracy that the model would have if every class were equally common.",
        .definition = "the mean recall of the classes in the truth",
        .formula = Formula{"TP / (TP + FN) + TN / (TN + FP)", "2"},
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "The truth has only one class.",
        .scikit_learn = "balanced_accuracy_score(y_true, y_pred)",
        .lesson = "accuracy"},
       from<&Evidence::tally, balanced_accuracy>},
      {{.id = "mcc",
        .name = "MCC",
        .other_names = {"Matthews correlation coefficient", "phi coefficient"},
        .meaning =
            "The correlation of predictions with the truth: 1 is perfect, and 0 is no better than guessing.",
        .definition = "covariance of truth and prediction / product of their standard deviations",
        .formula = Formula{"TP × TN − FP × FN", "√((TP + FP) × (TP + FN) × (TN + FP) × (TN + FN))"},
        .family = MetricFamily::labels,
        .undefined_when = "The truth or the predictions have only one class.",
        .scikit_learn = "matthews_corrcoef(y_true, y_pred)",
        .lesson = "accuracy"},
       from<&Evidence::tally, mcc>},
      {{.id = "kappa",
        .name = "Cohen's kappa",
        .other_names = {"Heidke skill score"},
        .meaning = "How much of the way from chance agreement to perfect agreement the model gets.",
        .definition = "(accuracy − chance accuracy) / (1 − chance accuracy)",
        .formula = Formula{"2 × (TP × TN − FP × FN)", "(TP + FP) × (FP + TN) + (TP + FN) × (FN + TN)"},
        .family = MetricFamily::labels,
        .undefined_when = "The truth and the predictions are all of one class.",
        .scikit_learn = "cohen_kappa_score(y_true, y_pred)",
        .lesson = "accuracy"},
       from<&Evidence::tally, kappa>},
      {{.id = "hamming_loss",
        .name = "Hamming loss",
        .meaning = "The share of all single labels that the model gets wrong.",
        .definition = "wrong labels / (cases × labels)",
        .family = MetricFamily::labels,
        .better = Better::lower,
        .percentage = true,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "hamming_loss(y_true, y_pred)",
        .lesson = "many-classes"},
       from<&Evidence::tally, hamming_loss>},
  };
}

}  // namespace hitmiss
