#pragma once

#include <span>
#include <vector>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// Drops steps of a walk that no chart could show. The first 500 and the last stay, and each dropped one is
/// within a quarter of a pixel in 1,000 of the one kept before it, in recall, false positive rate and
/// precision.
class StepThinner {
 public:
  StepThinner(const Step& origin, double positives, double negatives);

  void add(std::span<const Step> steps);
  std::vector<Step> finish();

 private:
  [[nodiscard]] bool near_last_kept(double tp, double fp) const;

  double most_tp_;
  double most_fp_;
  std::vector<Step> kept_;
  Step last_;
  bool last_is_kept_ = true;
};

/// Real operating points in order of rising recall: all of them up to 500, and otherwise enough to stay
/// within half a pixel of the full curve in a chart of 1,000. A mean of curves has no thresholds or counts.
struct Curve {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> threshold;
  std::vector<double> tp;
  std::vector<double> fp;
};

/// Recall (y) against the false positive rate (x), for straight segments. Empty unless both classes occur.
/// `steps` start at the origin and end with every case, as in a Trace.
Curve roc_curve(std::span<const Step> steps);
/// Precision (y) against recall (x), for steps: a point's precision holds back to the previous point's
/// recall. The first point, at recall 0, has precision 1 by convention. Empty without positives.
Curve pr_curve(std::span<const Step> steps);

/// The mean y at evenly spaced x, over the curves that are not empty.
Curve mean_roc_curve(std::span<const Curve> curves);
Curve mean_pr_curve(std::span<const Curve> curves);

}  // namespace hitmiss
