#pragma once

#include <span>

#include "roles/dataset.hpp"

namespace hitmiss {

/// The four cells of a two-class matrix: rows, or the sums of their counts or weights.
struct Outcomes {
  double tp = 0;
  double fp = 0;
  double fn = 0;
  double tn = 0;

  [[nodiscard]] double positives() const { return tp + fn; }
  [[nodiscard]] double negatives() const { return fp + tn; }
  [[nodiscard]] double predicted_positives() const { return tp + fp; }
  [[nodiscard]] double total() const { return positives() + negatives(); }
  /// The same matrix with the other class positive.
  [[nodiscard]] Outcomes swapped() const { return {.tp = tn, .fp = fn, .fn = fp, .tn = tp}; }

  bool operator==(const Outcomes&) const = default;
};

/// One class against the rest. Here and throughout, empty `weights` mean 1 for each row.
Outcomes count_outcomes(std::span<const ClassCode> truth, std::span<const ClassCode> predicted,
                        ClassCode positive, std::span<const double> weights = {});

}  // namespace hitmiss
