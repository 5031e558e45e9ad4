#include "metrics/decisions/goal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace hitmiss {
namespace {

/// Relative differences this small are rounding, as between 3 × 0.1 and 0.3, and count as equality. No merit
/// is a difference of large numbers, so its rounding stays below this.
constexpr double rounding = 8 * std::numeric_limits<double>::epsilon();

/// The first part of the merit of a step that meets the goal. Other steps have at most 1 there.
constexpr double met = 2;
constexpr std::size_t positives_per_probe = 8192;

bool reaches(double value, double least) { return value >= least - rounding * std::abs(least); }

}  // namespace

Chooser::Chooser(const Goal& goal, const Conditions& conditions, double positives, double negatives,
                 double highest_score)
    : goal_(goal),
      conditions_(conditions),
      positives_(positives),
      negatives_(negatives),
      highest_score_(highest_score),
      weights_(class_weights({.fn = positives, .tn = negatives}, conditions)) {}

Chooser::Chooser(const Goal& goal, const Conditions& conditions, const Ranking& ranking)
    : Chooser(goal, conditions, ranking.positives().total(), ranking.negatives().total(),
              ranking.extremes()[1]) {
  consider(ranking.origin());
  const auto& scores = ranking.positives().scores;
  for (std::size_t index = 0; index < scores.size(); index += positives_per_probe) {
    const Outcomes probe = ranking.at(scores[index]);
    consider({scores[index], probe.tp, probe.fp});
  }
}

Chooser::Merit Chooser::merit_of(double tp, double fp) const {
  const Outcomes counts{tp, fp, positives_ - tp, negatives_ - fp};
  const Outcomes there = weights_(counts);
  const auto most_found_with = [&](double share) {
    if (tp == 0) return Merit{0};
    return reaches(share, goal_.value) ? Merit{met, tp, -fp} : Merit{share};
  };
  switch (goal_.aim) {
    case Aim::f1:
    case Aim::f_beta: {
      const double beta = goal_.aim == Aim::f1 ? 1 : goal_.value;
      return {met, there.tp / (beta * beta * there.positives() + there.predicted_positives())};
    }
    case Aim::youden:
      return {met, tp / positives_ + counts.tn / negatives_};
    case Aim::corner: {
      const double missed = counts.fn / positives_;
      const double alarmed = fp / negatives_;
      return {met, -(missed * missed + alarmed * alarmed)};
    }
    case Aim::recall:
      return reaches(tp / positives_, goal_.value) ? Merit{met, -fp, tp} : Merit{tp / positives_};
    case Aim::precision:
      return most_found_with(there.tp / there.predicted_positives());
    case Aim::specificity:
      return most_found_with(counts.tn / negatives_);
    case Aim::top_k:
      if (tp + fp == 0) return {-counts.total()};
      return reaches(goal_.value, tp + fp) ? Merit{met, tp + fp} : Merit{-(tp + fp)};
    case Aim::cost:
      return {met, -(conditions_.miss_cost * there.fn + conditions_.false_alarm_cost * there.fp)};
  }
  std::unreachable();
}

std::weak_ordering Chooser::against_best(const Merit& merit) const {
  if (!best_) return std::weak_ordering::greater;
  for (std::size_t i = 0; i < merit.size(); ++i) {
    if (!reaches(merit[i], best_merit_[i])) return std::weak_ordering::less;
    if (!reaches(best_merit_[i], merit[i])) return std::weak_ordering::greater;
  }
  return std::weak_ordering::equivalent;
}

void Chooser::consider(const Step& step) {
  if (std::isnan(step.threshold)) return;  // nothing lies above an infinite score
  const auto preference = [&](const Step& one) {
    return std::pair(one.threshold <= highest_score_, one.threshold);
  };
  const Merit merit = merit_of(step.tp, step.fp);
  const auto order = against_best(merit);
  if (std::is_lt(order) || (std::is_eq(order) && preference(step) <= preference(*best_))) return;
  best_ = step;
  best_merit_ = merit;
}

void Chooser::add(std::span<const Step> steps) {
  constexpr std::size_t fewest_to_halve = 16;
  if (steps.size() < fewest_to_halve) {
    for (const Step& step : steps) consider(step);
    return;
  }
  // Finding more, or raising fewer false alarms, harms no goal but a limit on the cases flagged.
  if (goal_.aim != Aim::top_k && std::is_lt(against_best(merit_of(steps.back().tp, steps.front().fp))))
    return;
  add(steps.first(steps.size() / 2));
  add(steps.subspan(steps.size() / 2));
}

std::optional<Step> Chooser::best() const { return best_merit_[0] == met ? best_ : std::nullopt; }

double Chooser::nearest() const { return std::abs(best_merit_[0]); }

Chooser choose_in(const Ranking& ranking, const Goal& goal, const Conditions& conditions) {
  Chooser chooser(goal, conditions, ranking);
  Walk walk(ranking);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) chooser.add(block);
  return chooser;
}

}  // namespace hitmiss
