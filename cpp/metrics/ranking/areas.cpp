#include "metrics/ranking/areas.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/simd.hpp"

namespace hitmiss {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// The variance of a mean of `count` values, from their own mean and mean square.
double variance_of_mean(double mean, double mean_square, double count) {
  return std::max(mean_square - mean * mean, 0.0) / (count - 1);
}

/// Two steps side by side.
struct StepPair {
  StepPair(const Step& one, const Step& other)
      : tp(one.tp, other.tp),
        fp(one.fp, other.fp),
        precision(xsimd::select(tp + fp > DoublePair(0), tp / (tp + fp), DoublePair(1))) {}

  DoublePair tp;
  DoublePair fp;
  DoublePair precision;
};

}  // namespace

[[gnu::noinline]] void AreaSums::add(std::span<const Step> steps) {
  if (steps.empty()) return;
  // Sums for each block keep the rounding small over millions of steps.
  DoublePair pairs(0);
  DoublePair positive_squares(0);
  DoublePair negative_squares(0);
  DoublePair stepped(0);
  DoublePair sloped(0);
  // Both halves at once. If the second is shorter, its last step comes twice, which adds nothing.
  const std::size_t half = (steps.size() + 1) / 2;
  StepPair last(last_, steps[half - 1]);
  for (std::size_t index = 0; index < half; ++index) {
    const StepPair step(steps[index], steps[std::min(half + index, steps.size() - 1)]);
    const DoublePair found = step.tp - last.tp;
    const DoublePair alarms = step.fp - last.fp;
    // Twice the cases of the other side that rank ahead of this step, with its own at half credit.
    const DoublePair negatives_ahead = step.fp + last.fp;
    const DoublePair positives_ahead = step.tp + last.tp;
    pairs += alarms * positives_ahead;
    negative_squares += alarms * positives_ahead * positives_ahead;
    positive_squares += found * negatives_ahead * negatives_ahead;
    stepped += found * step.precision;
    sloped += found * (step.precision + last.precision);
    last = step;
  }
  last_ = steps.back();
  pairs_ += xsimd::reduce_add(pairs) / 2;
  positive_squares_ += xsimd::reduce_add(positive_squares) / 4;
  negative_squares_ += xsimd::reduce_add(negative_squares) / 4;
  stepped_ += xsimd::reduce_add(stepped);
  sloped_ += xsimd::reduce_add(sloped) / 2;
}

Areas AreaSums::areas() const {
  Areas areas{undefined, undefined, undefined, undefined};
  if (positives_ == 0) return areas;
  // Fractional weights can round a perfect area to just above 1.
  areas.average_precision = std::min(stepped_ / positives_, 1.0);
  areas.pr_auc_trapezoid = std::min(sloped_ / positives_, 1.0);
  if (negatives_ == 0) return areas;
  const double auc = areas.roc_auc = std::min(pairs_ / (positives_ * negatives_), 1.0);
  if (positives_ < 2 || negatives_ < 2) return areas;
  areas.roc_auc_variance =
      variance_of_mean(1 - auc, positive_squares_ / (negatives_ * negatives_ * positives_), positives_) +
      variance_of_mean(auc, negative_squares_ / (positives_ * positives_ * negatives_), negatives_);
  return areas;
}

Areas areas_of(std::span<const Step> steps) {
  const Step all = steps.empty() ? Step{} : steps.back();
  AreaSums sums(all.tp, all.fp);
  sums.add(steps);
  return sums.areas();
}

Areas mean_areas(std::span<const Areas> classes) {
  Areas mean;
  for (const auto area : {&Areas::roc_auc, &Areas::average_precision, &Areas::pr_auc_trapezoid}) {
    double sum = 0;
    double defined = 0;
    for (const Areas& one : classes) {
      if (std::isnan(one.*area)) {
        mean.classes_left_out = true;
      } else {
        sum += one.*area;
        ++defined;
      }
    }
    mean.*area = defined > 0 ? sum / defined : undefined;
  }
  return mean;
}

}  // namespace hitmiss
