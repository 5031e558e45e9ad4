#pragma once

#include <array>
#include <boost/describe/enum.hpp>
#include <compare>
#include <optional>
#include <span>

#include "metrics/decisions/operating_point.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(Aim,
                        f1,           // the highest F1
                        f_beta,       // the highest F-beta, where `value` is beta
                        youden,       // the highest recall + specificity - 1
                        corner,       // the least distance from the ROC curve to (0, 1)
                        recall,       // at least `value`: the fewest false alarms, then the most found
                        precision,    // at least `value`: the most found, then the fewest false alarms
                        specificity,  // likewise
                        top_k,        // as many cases as `value` allows; tied scores are never split
                        cost)         // the lowest cost under the conditions

/// What a threshold is chosen for.
struct Goal {
  Aim aim = Aim::f1;
  double value = 0;
};

/// Finds the step that serves a goal best, among steps given in any number of blocks.
///
/// On a tie the highest threshold wins. One above `highest_score`, which no case reaches, wins only if it is
/// better than every observed score. A precision or specificity is met only by finding some positive case.
class Chooser {
 public:
  /// Positives must occur, and for any aim but F1 negatives too.
  Chooser(const Goal& goal, const Conditions& conditions, double positives, double negatives,
          double highest_score);
  /// For the steps of this ranking. It starts from the origin and a few probes, after which most blocks need
  /// no look.
  Chooser(const Goal& goal, const Conditions& conditions, const Ranking& ranking);

  /// In the order of a walk.
  void add(std::span<const Step> steps);

  /// Nothing if no step meets the goal.
  [[nodiscard]] std::optional<Step> best() const;
  /// If none does: the highest precision or specificity, or the fewest cases, that some step gives.
  [[nodiscard]] double nearest() const;

 private:
  /// Higher is better, and a later number decides only between equal earlier ones. The first says how near a
  /// step comes to what the goal demands.
  using Merit = std::array<double, 3>;

  [[nodiscard]] Merit merit_of(double tp, double fp) const;
  [[nodiscard]] std::weak_ordering against_best(const Merit& merit) const;
  void consider(const Step& step);

  Goal goal_;
  Conditions conditions_;
  double positives_;
  double negatives_;
  double highest_score_;
  ClassWeights weights_;
  std::optional<Step> best_;
  Merit best_merit_{};
};

/// Over the origin and every step of the ranking.
Chooser choose_in(const Ranking& ranking, const Goal& goal, const Conditions& conditions);

}  // namespace hitmiss
