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

bool reaches(double value, double least) { return value >= least - rounding * std::abs(least); }

}  // namespace

Chooser::Chooser(const Goal& goal, const Conditions& conditions, double positives, double negatives,
                 double highest_score)
    : goal_(goal),
      conditions_(conditions),
      positives_(positives),
      negatives_(negatives),
      highest_score_(highest_score),
      weights_(class_weights({.fn = positives, .tn = negatives}, conditions)),
      nearest_(goal.aim == Aim::top_k ? positives + negatives : 0) {}

std::optional<Chooser::Merit> Chooser::merit_if_reached(const Step& step, double share) {
  nearest_ = std::max(nearest_, share);
  if (!reaches(share, goal_.value)) return std::nullopt;
  return Merit{step.tp, -step.fp};
}

std::optional<Chooser::Merit> Chooser::merit_of(const Step& step) {
  const Outcomes counts{step.tp, step.fp, positives_ - step.tp, negatives_ - step.fp};
  const Outcomes there = weights_(counts);
  switch (goal_.aim) {
    case Aim::f1:
    case Aim::f_beta: {
      const double beta = goal_.aim == Aim::f1 ? 1 : goal_.value;
      return Merit{there.tp / (beta * beta * there.positives() + there.predicted_positives())};
    }
    case Aim::youden:
      return Merit{counts.tp / positives_ + counts.tn / negatives_};
    case Aim::corner: {
      const double missed = counts.fn / positives_;
      const double alarmed = counts.fp / negatives_;
      return Merit{-(missed * missed + alarmed * alarmed)};
    }
    case Aim::recall:
      if (!reaches(counts.tp / positives_, goal_.value)) return std::nullopt;
      return Merit{-counts.fp, counts.tp};
    case Aim::precision:
      return step.tp > 0 ? merit_if_reached(step, there.tp / there.predicted_positives()) : std::nullopt;
    case Aim::specificity:
      return step.tp > 0 ? merit_if_reached(step, counts.tn / negatives_) : std::nullopt;
    case Aim::top_k:
      if (counts.predicted_positives() == 0) return std::nullopt;
      nearest_ = std::min(nearest_, counts.predicted_positives());
      if (!reaches(goal_.value, counts.predicted_positives())) return std::nullopt;
      return Merit{counts.predicted_positives()};
    case Aim::cost:
      return Merit{-(conditions_.miss_cost * there.fn + conditions_.false_alarm_cost * there.fp)};
  }
  std::unreachable();
}

bool Chooser::beats_best(const Step& step, const Merit& merit) const {
  if (!best_) return true;
  for (std::size_t i = 0; i < merit.size(); ++i) {
    if (!reaches(merit[i], best_merit_[i])) return false;
    if (!reaches(best_merit_[i], merit[i])) return true;
  }
  const auto preference = [&](const Step& one) {
    return std::pair(one.threshold <= highest_score_, one.threshold);
  };
  return preference(step) > preference(*best_);
}

void Chooser::add(std::span<const Step> steps) {
  for (const Step& step : steps) {
    if (std::isnan(step.threshold)) continue;  // nothing lies above an infinite score
    const auto merit = merit_of(step);
    if (!merit || !beats_best(step, *merit)) continue;
    best_ = step;
    best_merit_ = *merit;
  }
}

Chooser choose_in(const Ranking& ranking, const Goal& goal, const Conditions& conditions) {
  Chooser chooser(goal, conditions, ranking.positives().total(), ranking.negatives().total(),
                  ranking.extremes()[1]);
  chooser.add(std::array{ranking.origin()});
  Walk walk(ranking);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) chooser.add(block);
  return chooser;
}

}  // namespace hitmiss
