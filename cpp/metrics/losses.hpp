#pragma once

#include <span>

#include "roles/dataset.hpp"

namespace hitmiss {

/// Means over the rows.
struct Losses {
  double log_loss = 0;
  double brier = 0;
  bool clipped = false;  // a true class had a probability below machine epsilon
};

/// A score as the probability of its class. Not for Scale::raw.
double probability_of(double score, Scale scale);
/// One row's log loss, clipped as in scikit-learn, from the probability given to its true class.
double row_log_loss(double probability);

/// `scores` are of `score_class`, against the rest. Not for Scale::raw.
Losses binary_losses(std::span<const double> scores, Scale scale, std::span<const ClassCode> truth,
                     ClassCode score_class, std::span<const double> weights = {});
/// With a score column for each class; a class without one has probability 0. Brier sums over the classes.
Losses multiclass_losses(const Predictions& predictions, std::span<const double> weights = {});

}  // namespace hitmiss
