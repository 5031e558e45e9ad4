#include "metrics/ranking/placements.hpp"

#include <algorithm>
#include <array>

#include "base/blocks.hpp"
#include "metrics/ranking/score_finder.hpp"

namespace hitmiss {
namespace {

/// The same side with one entry for each distinct score.
SortedSide without_ties(const SortedSide& side) {
  const std::span<const double> scores = side.scores;
  std::size_t ties = 0;
  each_index(scores.size() - 1,
             [scores, &ties](std::size_t at) { ties += scores[at] == scores[at + 1] ? 1 : 0; });
  if (ties == 0) return side;
  std::vector<double> levels(scores.size() - ties);
  std::vector<double> tail_weights(levels.size() + 1);
  std::size_t level = levels.size() - 1;
  each_index(scores.size(), [&](std::size_t passed) {
    const std::size_t at = scores.size() - 1 - passed;
    levels[level] = scores[at];
    tail_weights[level] = side.weight_from(at);
    level -= at > 0 && scores[at - 1] != scores[at] ? 1 : 0;
  });
  return {std::move(levels), std::move(tail_weights)};
}

/// One side of a ranking, among which the cases of the other are placed.
class Rivals {
 public:
  explicit Rivals(const SortedSide& side) : side_(without_ties(side)), finder_(side_.scores) {}

  /// Replaces each of a block's scores by the weight of the rivals above it, ties counting half.
  [[gnu::noinline]] void weigh_above(std::span<double> scores) const {
    std::array<std::uint32_t, block_size> counts;
    finder_.count_up_to(scores, counts);
    const SortedSide side = side_;
    for (std::size_t row = 0; row < scores.size(); ++row) {
      const std::uint32_t count = counts[row];
      const std::uint32_t tied = side.scores[std::max(count, 1U) - 1] == scores[row] ? 1 : 0;
      scores[row] = (side.weight_from(count) + side.weight_from(count - tied)) / 2;
    }
  }

 private:
  SortedSide side_;
  ScoreFinder finder_;
};

}  // namespace

void add_placements(const Ranking& ranking, double auc, CaseShares shares, std::span<const double> scores,
                    std::span<const ClassCode> truth, ClassCode score_class, std::span<double> sums) {
  // A side at a time, so that only its rivals take room in the processor's cache.
  for (const bool positive : {true, false}) {
    const SortedSide& other = positive ? ranking.negatives() : ranking.positives();
    const Rivals rivals(other);
    // A positive loses by the negatives above it, and a negative gains by the positives above it.
    const double slope = (positive ? -shares.positive : shares.negative) / other.total();
    const double offset = positive ? shares.positive * (1 - auc) : -shares.negative * auc;
    in_blocks(scores.size(), [=, &rivals](std::size_t begin, std::size_t end) {
      std::array<std::uint32_t, block_size> rows;
      std::array<double, block_size> values;
      std::size_t size = 0;
      for (std::size_t row = begin; row < end; ++row) {
        rows[size] = static_cast<std::uint32_t>(row);
        values[size] = scores[row];
        size += (truth[row] == score_class) == positive ? 1 : 0;
      }
      rivals.weigh_above(std::span(values).first(size));
      for (std::size_t at = 0; at < size; ++at) sums[rows[at]] += slope * values[at] + offset;
    });
  }
}

}  // namespace hitmiss
