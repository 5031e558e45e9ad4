#pragma once

#include <optional>
#include <span>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// The areas under the ROC and precision-recall curves. An undefined one is NaN.
struct Areas {
  double roc_auc = 0;            // ties get half credit
  double average_precision = 0;  // the step-wise sum
  double pr_auc_trapezoid = 0;
  /// DeLong's, for one ranking. NaN with fewer than two cases on a side.
  std::optional<double> roc_auc_variance;
  bool classes_left_out = false;  // of a mean over classes, since their areas are undefined
};

/// Sums areas over the steps of a ranking, given in order and in any number of blocks. Steps that add no case
/// are allowed, and thresholds are not read, so resampled counts serve as well.
class AreaSums {
 public:
  AreaSums(double positives, double negatives) : positives_(positives), negatives_(negatives) {}

  void add(std::span<const Step> steps);
  [[nodiscard]] Areas areas() const;

 private:
  double positives_;
  double negatives_;
  Step last_;
  double pairs_ = 0;
  double positive_squares_ = 0;
  double negative_squares_ = 0;
  double stepped_ = 0;
  double sloped_ = 0;
};

/// The last step must hold every case.
Areas areas_of(std::span<const Step> steps);
/// Each area's mean over the classes for which it is defined.
Areas mean_areas(std::span<const Areas> classes);

}  // namespace hitmiss
