#include "metrics/ranking/trace.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "metrics/ranking/curves.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t probe_stride = 8192;

/// Keeps the step with the greatest merit, and of equal ones that with the highest observed threshold.
/// `Merit(tp, fp)` must not fall with more true positives, nor rise with more false ones.
template <class Merit>
class BestStep {
 public:
  BestStep(const Ranking& ranking, Merit merit)
      : merit_(merit), reversed_(ranking.reversed()), highest_score_(ranking.extremes()[1]) {
    // A few probes give a merit that the best must reach, so that most blocks need no look.
    const auto& scores = ranking.positives().scores;
    for (std::size_t index = probe_stride; index < scores.size(); index += probe_stride) {
      const Outcomes probe = ranking.at(scores[index]);
      reached_ = std::max(reached_, merit_(probe.tp, probe.fp));
    }
    if (reversed_) consider(ranking.origin());
  }

  [[gnu::noinline]] void add(std::span<const Step> steps) {
    if (merit_(steps.back().tp, steps.front().fp) < std::max(reached_, best_merit_)) return;
    for (const Step& step : steps) consider(step);
  }

  [[nodiscard]] const Step& step() const { return best_; }

 private:
  void consider(const Step& step) {
    const double merit = merit_(step.tp, step.fp);
    if (merit < best_merit_ || std::isnan(step.threshold)) return;
    if (merit > best_merit_ || (reversed_ && step.threshold <= highest_score_)) {
      best_merit_ = merit;
      best_ = step;
    }
  }

  Merit merit_;
  bool reversed_;
  double highest_score_;
  Step best_;
  double reached_ = -std::numeric_limits<double>::infinity();
  double best_merit_ = -std::numeric_limits<double>::infinity();
};

}  // namespace

Trace trace_of(const Ranking& ranking) {
  const double positives = ranking.positives().total();
  const double negatives = ranking.negatives().total();
  // Merits are scaled so that equal fractions of whole numbers compare equal.
  const auto f1 = [=](double tp, double fp) { return tp > 0 ? 2 * tp / (tp + fp + positives) : 0; };
  const auto youden = [=](double tp, double fp) { return tp * negatives - fp * positives; };
  const auto nearness = [=](double tp, double fp) {
    const double missed = (positives - tp) * negatives;
    const double alarms = fp * positives;
    return -(missed * missed + alarms * alarms);
  };
  BestStep best_f1(ranking, f1);
  BestStep best_youden(ranking, youden);
  BestStep best_corner(ranking, nearness);
  AreaSums sums(positives, negatives);
  StepThinner thinner(ranking.origin(), positives, negatives);

  Trace trace;
  Walk walk(ranking);
  for (auto steps = walk.next(); !steps.empty(); steps = walk.next()) {
    sums.add(steps);
    thinner.add(steps);
    best_f1.add(steps);
    best_youden.add(steps);
    best_corner.add(steps);
    trace.distinct_scores += steps.size();
  }
  trace.areas = sums.areas();
  trace.steps = thinner.finish();

  const auto report = [&](const Step& step, auto value) {
    return BestThreshold{step.threshold, value(step.tp, step.fp), ranking.outcomes(step)};
  };
  if (positives > 0) trace.best.best_f1 = report(best_f1.step(), f1);
  if (positives > 0 && negatives > 0) {
    const double pairs = positives * negatives;
    trace.best.youden =
        report(best_youden.step(), [&](double tp, double fp) { return youden(tp, fp) / pairs; });
    trace.best.corner = report(best_corner.step(),
                               [&](double tp, double fp) { return std::sqrt(-nearness(tp, fp)) / pairs; });
  }
  return trace;
}

}  // namespace hitmiss
