#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/column.hpp"
#include "metrics/outcomes.hpp"

namespace hitmiss {

/// An operating point: a threshold, and how many positive and negative cases it predicts to be positive.
struct Step {
  double threshold = 0;
  double tp = 0;
  double fp = 0;
};

/// The lowest threshold that `score` does not reach. Infinity reaches every number, so there it is NaN.
double just_above(double score);

/// The scores of the positive or of the negative cases, rising. Rows of weight 0 are not among them.
struct SortedSide {
  Column<double> scores;
  Column<double> tail_weights;  // [i] sums the weights from i on, with a last 0; absent without weights

  /// The weight of the cases from `index` to the end.
  [[nodiscard]] double weight_from(std::size_t index) const {
    return tail_weights.empty() ? static_cast<double>(scores.size() - index) : tail_weights[index];
  }
  [[nodiscard]] double total() const { return weight_from(0); }
  [[nodiscard]] double at_or_above(double threshold) const;
};

/// A score column, sorted once for every curve, area and threshold. Copies share the sorted scores.
///
/// A score at or above the threshold predicts the score's class. If that is the negative class, the ranking
/// is reversed: a case is predicted positive when its score is below the threshold.
class Ranking {
 public:
  /// Rows of `score_class` are the positives. No score may be NaN.
  Ranking(std::span<const double> scores, std::span<const ClassCode> truth, ClassCode score_class,
          std::span<const double> weights = {});

  /// The same ranking with the other class positive.
  [[nodiscard]] Ranking swapped() const;
  [[nodiscard]] bool reversed() const { return reversed_; }

  [[nodiscard]] const SortedSide& positives() const { return positives_; }
  [[nodiscard]] const SortedSide& negatives() const { return negatives_; }
  /// The lowest and the highest score, which may be infinite.
  [[nodiscard]] std::array<double, 2> extremes() const;

  [[nodiscard]] Outcomes at(double threshold) const;
  [[nodiscard]] Outcomes outcomes(const Step& step) const {
    return {step.tp, step.fp, positives_.total() - step.tp, negatives_.total() - step.fp};
  }

  /// The point before the first step, where nothing is predicted positive.
  [[nodiscard]] Step origin() const;
  /// Calls `visit(step)` for each distinct score, from the most positive case to the least.
  template <class Visit>
  void each_step(Visit visit) const;
  /// For each of the scores that this was built from, the index of its step. Made anew at each call.
  [[nodiscard]] std::vector<std::uint32_t> step_of_rows(std::span<const double> scores) const;

 private:
  SortedSide positives_;
  SortedSide negatives_;
  bool reversed_ = false;
};

/// Merges the two sides of a ranking into its steps, a block at a time.
///
/// `Ranking::at(step.threshold)` gives back each step's counts. Thresholds are observed scores, except the
/// one that predicts the score's class for no case: it lies just above the highest score.
class Walk {
 public:
  static constexpr std::size_t most_steps = 256;

  explicit Walk(const Ranking& ranking) : ranking_(ranking) {}

  /// Valid until the next call, and empty at the end.
  std::span<const Step> next();

 private:
  const Ranking& ranking_;
  std::size_t positives_passed_ = 0;
  std::size_t negatives_passed_ = 0;
  std::array<Step, most_steps> block_;
};

template <class Visit>
void Ranking::each_step(Visit visit) const {
  Walk walk(*this);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) {
    for (const Step& step : block) visit(step);
  }
}

}  // namespace hitmiss
