#include "metrics/ranking/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/blocks.hpp"
#include "metrics/ranking/score_finder.hpp"
#include "metrics/ranking/sort_sides.hpp"

namespace hitmiss {

double just_above(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  return score == infinity ? std::numeric_limits<double>::quiet_NaN() : std::nextafter(score, infinity);
}

double SortedSide::at_or_above(double threshold) const {
  const auto first =
      std::ranges::partition_point(scores, [=](double score) { return !(score >= threshold); });
  return weight_from(static_cast<std::size_t>(first - scores.begin()));
}

Ranking::Ranking(std::span<const double> scores, std::span<const ClassCode> truth, ClassCode score_class,
                 std::span<const double> weights) {
  auto sides = sort_sides(scores, truth, score_class, weights);
  negatives_ = std::move(sides[0]);
  positives_ = std::move(sides[1]);
}

Ranking Ranking::swapped() const {
  Ranking other = *this;
  std::swap(other.positives_, other.negatives_);
  other.reversed_ = !reversed_;
  return other;
}

std::array<double, 2> Ranking::extremes() const {
  if (positives_.scores.empty() && negatives_.scores.empty()) return {0, 0};
  const auto& one = (positives_.scores.empty() ? negatives_ : positives_).scores;
  const auto& other = (negatives_.scores.empty() ? positives_ : negatives_).scores;
  return {std::min(one.front(), other.front()), std::max(one.back(), other.back())};
}

Outcomes Ranking::at(double threshold) const {
  const auto predicted = [&](const SortedSide& side) {
    const double above = side.at_or_above(threshold);
    return reversed_ ? side.total() - above : above;
  };
  return outcomes({threshold, predicted(positives_), predicted(negatives_)});
}

Step Ranking::origin() const {
  const auto [lowest, highest] = extremes();
  return {.threshold = reversed_ ? lowest : just_above(highest)};
}

std::vector<std::uint32_t> Ranking::step_of_rows(std::span<const double> scores) const {
  std::vector<double> distinct;
  distinct.reserve(positives_.scores.size() + negatives_.scores.size());
  // The steps of the falling walk have the scores themselves as thresholds.
  (reversed_ ? swapped() : *this).each_step([&](const Step& step) { distinct.push_back(step.threshold); });
  std::ranges::reverse(distinct);

  std::vector<std::uint32_t> steps(scores.size());
  if (distinct.empty()) return steps;
  ScoreFinder(distinct).count_up_to(scores, steps);
  each_index(steps.size(), [&](std::size_t row) {
    const std::uint32_t rank = std::max(steps[row], 1U);  // a row of weight 0 may lie below all others
    steps[row] = reversed_ ? rank - 1 : static_cast<std::uint32_t>(distinct.size()) - rank;
  });
  return steps;
}

}  // namespace hitmiss
