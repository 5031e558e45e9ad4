#pragma once

#include <optional>
#include <span>
#include <vector>

#include "metrics/ranking/areas.hpp"

/// What follows from a score column for each of many classes.
namespace hitmiss {

/// Each row's highest score's class, the first on a tie.
std::vector<ClassCode> highest_scoring(const Predictions& predictions);

/// For each row, how many classes score ahead of the true one. On a tie the later class is
/// ahead, as in scikit-learn's top_k_accuracy_score. A true class without scores is last.
std::vector<std::uint16_t> true_class_ranks(const Predictions& predictions);

/// One class against the rest.
struct ClassTrace {
  Areas areas;
  std::vector<Step> steps;  // the origin, then thinned; a threshold here need not be an observed score
};

struct ClassTraces {
  std::vector<std::optional<ClassTrace>> classes;  // absent without a score column
  double hand_till = 0;                            // NaN with fewer than two classes in the truth
};

/// Sorts only each class's own rows, and places all others among them, so that the whole costs one look at
/// each score. Hand and Till's mean over pairs of classes comes from the same look, with every other row
/// weighing one over the size of its class.
ClassTraces trace_classes(const Predictions& predictions, std::span<const double> weights);

}  // namespace hitmiss
