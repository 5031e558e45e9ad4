#pragma once

#include <optional>
#include <vector>

#include "base/nullable.hpp"
#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"
#include "metrics/histogram.hpp"
#include "metrics/ranking/curves.hpp"

/// The charts of the overview, for the view's model. No threshold changes them.
namespace hitmiss {

struct ClassCurves {
  std::optional<std::uint32_t> positive;  // the class; absent for the mean
  Curve roc;
  Curve pr;
  double positives = 0;
  double negatives = 0;
  double prevalence = 0;  // the baseline of the precision-recall curve
  Nullable<double> roc_auc;
  Nullable<double> average_precision;
};

struct Curves {
  /// The two-class question's curves, or the mean over all classes or labels. Absent without scores.
  std::optional<ClassCurves> main;
  /// With a mean, each class's curves in class order; of more than 30 classes, the 30 most frequent.
  std::vector<ClassCurves> classes;
};

Result<Curves> curves(Evaluation& evaluation, const View& view);

/// Nothing unless the view asks a two-class question that has scores.
Result<Nullable<ScoreHistogram>> histogram(Evaluation& evaluation, const View& view, std::uint32_t bins);

}  // namespace hitmiss
