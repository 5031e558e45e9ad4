#include "metrics/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "metrics/blocks.hpp"
#include "metrics/score_grid.hpp"
#include "metrics/sort_sides.hpp"

namespace hitmiss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double no_score = std::numeric_limits<double>::quiet_NaN();

/// A threshold that `score` does not reach. Infinity reaches every number, so there it is NaN.
double just_above(double score) { return score == infinity ? no_score : std::nextafter(score, infinity); }

/// One side's scores in the order of a walk: falling, or rising in a reversed ranking.
template <bool Rising>
class Cursor {
 public:
  Cursor(const SortedSide& side, std::size_t passed) : scores_(side.scores), passed_(passed) {}

  [[nodiscard]] std::size_t left() const { return scores_.size() - passed_; }
  [[nodiscard]] std::size_t passed() const { return passed_; }
  /// The score that is `ahead` places on, which must exist.
  [[nodiscard]] double peek(std::size_t ahead = 0) const {
    return scores_[Rising ? passed_ + ahead : left() - 1 - ahead];
  }
  [[nodiscard]] double peek_or_last() const { return left() > 0 ? peek() : Rising ? infinity : -infinity; }
  void advance(bool wanted) { passed_ += wanted ? 1 : 0; }

  /// Passes every score equal to this one, in doubling strides.
  void pass(double score) {
    for (std::size_t stride = 1; stride > 0;) {
      if (stride <= left() && peek(stride - 1) == score) {
        passed_ += stride;
        stride *= 2;
      } else {
        stride /= 2;
      }
    }
  }

 private:
  std::span<const double> scores_;
  std::size_t passed_;
};

/// Fills the block with each distinct score and the number of rows passed on each side.
template <bool Rising>
std::size_t merge(const Ranking& ranking, std::size_t& positives_passed, std::size_t& negatives_passed,
                  std::span<Step> block) {
  Cursor<Rising> positives(ranking.positives(), positives_passed);
  Cursor<Rising> negatives(ranking.negatives(), negatives_passed);
  const auto first_of = [](double a, double b) { return Rising ? std::min(a, b) : std::max(a, b); };
  const auto step_at = [&](double score) {
    return Step{score, static_cast<double>(positives.passed()), static_cast<double>(negatives.passed())};
  };
  std::size_t size = 0;
  while (size < block.size() && positives.left() + negatives.left() > 0) {
    // While no score repeats and neither side can run out, nothing depends on a branch.
    const std::size_t reach = std::min({block.size() - size, positives.left(), negatives.left()});
    for (std::size_t taken = 1; taken < reach; ++taken) {
      const double positive = positives.peek();
      const double negative = negatives.peek();
      if (positives.peek(1) == positive || negatives.peek(1) == negative) break;
      positives.advance(Rising ? positive <= negative : positive >= negative);
      negatives.advance(Rising ? negative <= positive : negative >= positive);
      block[size++] = step_at(first_of(positive, negative));
    }
    const double score = first_of(positives.peek_or_last(), negatives.peek_or_last());
    positives.pass(score);
    negatives.pass(score);
    block[size++] = step_at(score);
  }
  if constexpr (Rising) {
    // A positive lies below the threshold here, so each step's threshold is the next score.
    if (size == 0) return 0;
    const bool ended = positives.left() + negatives.left() == 0;
    const double next = ended ? just_above(block[size - 1].threshold)
                              : first_of(positives.peek_or_last(), negatives.peek_or_last());
    for (std::size_t index = 1; index < size; ++index) block[index - 1].threshold = block[index].threshold;
    block[size - 1].threshold = next;
  }
  positives_passed = positives.passed();
  negatives_passed = negatives.passed();
  return size;
}

double weight_passed(const SortedSide& side, double rows, bool rising) {
  const auto passed = static_cast<std::size_t>(rows);
  return rising ? side.total() - side.weight_from(passed) : side.weight_from(side.scores.size() - passed);
}

}  // namespace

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

std::vector<Step> Ranking::steps() const {
  std::vector<Step> all;
  Walk walk(*this);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) {
    all.insert(all.end(), block.begin(), block.end());
  }
  return all;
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

std::span<const Step> Walk::next() {
  const bool rising = ranking_.reversed();
  const auto fill = rising ? merge<true> : merge<false>;
  const auto steps = std::span(block_).first(fill(ranking_, positives_passed_, negatives_passed_, block_));
  if (!ranking_.positives().tail_weights.empty()) {
    for (Step& step : steps) {
      step.tp = weight_passed(ranking_.positives(), step.tp, rising);
      step.fp = weight_passed(ranking_.negatives(), step.fp, rising);
    }
  }
  return steps;
}

}  // namespace hitmiss
