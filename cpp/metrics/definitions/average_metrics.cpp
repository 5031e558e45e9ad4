// Precision, recall and F1 averaged over classes or labels, as in scikit-learn.

#include "metrics/definitions/definitions.hpp"

namespace hitmiss {
namespace {

using ClassMetric = Estimate (*)(const Outcomes&);

Estimate mean_of(const Tally& tally, ClassMetric metric, bool by_size) {
  Estimate mean{0, 0};
  for (const Outcomes& one : tally.classes) {
    const bool occurs = tally.multilabel ? one.total() > 0 : one.positives() + one.fp > 0;
    const double weight = by_size ? one.positives() : occurs ? 1 : 0;
    if (weight == 0) continue;
    mean.denominator += weight;
    if (const Estimate estimate = metric(one); estimate.denominator > 0) {
      mean.numerator += weight * estimate.value();
    } else {
      mean.caveat = "A class for which this is undefined counts as 0, as in scikit-learn.";
    }
  }
  return mean;
}

template <ClassMetric Function>
Estimate macro(const Tally& tally) {
  return mean_of(tally, Function, false);
}

template <ClassMetric Function>
Estimate weighted(const Tally& tally) {
  return mean_of(tally, Function, true);
}

template <ClassMetric Function>
Estimate micro(const Tally& tally) {
  Outcomes pooled;
  for (const Outcomes& one : tally.classes) {
    pooled = {pooled.tp + one.tp, pooled.fp + one.fp, pooled.fn + one.fn, pooled.tn + one.tn};
  }
  return Function(pooled);
}

}  // namespace

std::vector<Metric> average_metrics() {
  return {
      {{.id = "macro_precision",
        .name = "Macro precision",
        .meaning =
            "The mean of the classes' precision, in which a rare class counts as much as a common one.",
        .definition = "sum of the classes' precision / number of classes",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "precision_score(y_true, y_pred, average=\"macro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, macro<precision_estimate>>},
      {{.id = "macro_recall",
        .name = "Macro recall",
        .other_names = {"unweighted average recall"},
        .meaning = "The mean of the classes' recall, in which a rare class counts as much as a common one.",
        .definition = "sum of the classes' recall / number of classes",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "recall_score(y_true, y_pred, average=\"macro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, macro<recall_estimate>>},
      {{.id = "macro_f1",
        .name = "Macro F1",
        .meaning = "The mean of the classes' F1, in which a rare class counts as much as a common one.",
        .definition = "sum of the classes' F1 / number of classes",
        .family = MetricFamily::labels,
        .undefined_when = "The rows have no weight.",
        .scikit_learn = "f1_score(y_true, y_pred, average=\"macro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, macro<f1_estimate>>},
      {{.id = "weighted_precision",
        .name = "Weighted precision",
        .meaning = "The mean of the classes' precision, in which each class counts by its number of cases.",
        .definition = "sum of each class's precision × its cases / all cases",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "No case has a label.",
        .scikit_learn = "precision_score(y_true, y_pred, average=\"weighted\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, weighted<precision_estimate>>},
      {{.id = "weighted_recall",
        .name = "Weighted recall",
        .meaning = "The mean of the classes' recall, in which each class counts by its number of cases.",
        .definition = "sum of each class's recall × its cases / all cases",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "No case has a label.",
        .scikit_learn = "recall_score(y_true, y_pred, average=\"weighted\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, weighted<recall_estimate>>},
      {{.id = "weighted_f1",
        .name = "Weighted F1",
        .meaning = "The mean of the classes' F1, in which each class counts by its number of cases.",
        .definition = "sum of each class's F1 × its cases / all cases",
        .family = MetricFamily::labels,
        .undefined_when = "No case has a label.",
        .scikit_learn = "f1_score(y_true, y_pred, average=\"weighted\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, weighted<f1_estimate>>},
      {{.id = "micro_precision",
        .name = "Micro precision",
        .meaning = "The precision of all classes' counts pooled.",
        .definition = "all true positives / all predicted positives",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "No label is predicted.",
        .scikit_learn = "precision_score(y_true, y_pred, average=\"micro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, micro<precision_estimate>>},
      {{.id = "micro_recall",
        .name = "Micro recall",
        .meaning = "The recall of all classes' counts pooled.",
        .definition = "all true positives / all actual positives",
        .family = MetricFamily::labels,
        .percentage = true,
        .undefined_when = "No case has a label.",
        .scikit_learn = "recall_score(y_true, y_pred, average=\"micro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, micro<recall_estimate>>},
      {{.id = "micro_f1",
        .name = "Micro F1",
        .meaning = "The F1 of all classes' counts pooled.",
        .definition = "2 × all true positives / (all predicted positives + all actual positives)",
        .family = MetricFamily::labels,
        .undefined_when = "No label occurs or is predicted.",
        .scikit_learn = "f1_score(y_true, y_pred, average=\"micro\")",
        .lesson = "many-classes"},
       from<&Evidence::tally, micro<f1_estimate>>},
  };
}

}  // namespace hitmiss
