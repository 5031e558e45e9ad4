#include <algorithm>
#include <functional>
#include <limits>

#include "base/simd.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t block_rows = Walk::most_steps;

/// Scores in the order of a walk. They always fall, since those of a reversed ranking are negated.
using Falling = std::array<double, block_rows + 1>;

/// A place in one side of a ranking.
class Cursor {
 public:
  Cursor(const SortedSide& side, bool reversed, std::size_t& passed)
      : side_(side), reversed_(reversed), passed_(passed) {}

  [[nodiscard]] std::size_t left() const { return side_.scores.size() - passed_; }
  /// The score that is `ahead` places on, or past the end the lowest there can be.
  [[nodiscard]] double peek(std::size_t ahead = 0) const {
    if (ahead >= left()) return -std::numeric_limits<double>::infinity();
    return reversed_ ? -side_.scores[passed_ + ahead] : side_.scores[left() - 1 - ahead];
  }

  [[nodiscard]] Falling upcoming() const {
    Falling scores;
    const std::size_t size = std::min(scores.size(), left());
    if (reversed_) {
      std::ranges::transform(side_.scores.subspan(passed_, size), scores.begin(), std::negate());
    } else {
      std::ranges::reverse_copy(side_.scores.subspan(left() - size, size), scores.begin());
    }
    std::ranges::fill(std::span(scores).subspan(size), peek(size));
    return scores;
  }

  /// Passes `rows` scores, and then in doubling strides all that tie with `last`.
  void pass(std::size_t rows, double last) {
    passed_ += std::min(rows, left());
    for (std::size_t stride = 1; stride > 0;) {
      const bool tied = stride <= left() && peek(stride - 1) == last;
      passed_ += tied ? stride : 0;
      stride = tied ? stride * 2 : stride / 2;
    }
  }

  /// The weight of the first `rows` rows of the walk.
  [[nodiscard]] double weight_of(double rows) const {
    const auto count = static_cast<std::size_t>(rows);
    return reversed_ ? side_.total() - side_.weight_from(count)
                     : side_.weight_from(side_.scores.size() - count);
  }

 private:
  const SortedSide& side_;
  bool reversed_;
  std::size_t& passed_;
};

/// How many of the first `rows` merged rows are positives, which go first on a tie.
std::uint32_t positives_among(std::uint32_t rows, const Falling& positives, const Falling& negatives) {
  std::uint32_t found = 0;
  for (std::uint32_t left = rows; left > 0;) {
    const std::uint32_t middle = found + left / 2;
    const std::uint32_t passed = positives[middle] >= negatives[rows - 1 - middle] ? 1 : 0;
    found += passed * (left / 2 + 1);
    left = (left - passed) / 2;
  }
  return found;
}

/// Writes a step for each row, counting on from `start`. Each row of a merge must wait for the one before, so
/// four quarters are merged side by side.
void merge(const Falling& positives, const Falling& negatives, DoublePair start, Step* steps) {
  constexpr std::uint32_t parts = 4;
  constexpr std::uint32_t part_rows = block_rows / parts;
  std::array<std::uint32_t, parts> taken{};
  std::array<DoublePair, parts> counts;
  const DoublePair one_positive(held(1.0), held(0.0));
  const DoublePair one_negative(held(0.0), held(1.0));
  for (std::uint32_t part = 0; part < parts; ++part) {
    taken[part] = positives_among(part * part_rows, positives, negatives);
    counts[part] = start + DoublePair(taken[part], part * part_rows - taken[part]);
  }
  for (std::uint32_t offset = 0; offset < part_rows; ++offset) {
    for (std::uint32_t part = 0; part < parts; ++part) {
      const std::uint32_t row = part * part_rows + offset;
      // In WebAssembly, only vectors have a maximum and a choice that take no branch.
      const DoublePair positive(positives[taken[part]]);
      const DoublePair negative(negatives[row - taken[part]]);
      const auto takes_positive = positive >= negative;
      taken[part] += takes_positive.mask() & 1U;
      counts[part] += xsimd::select(takes_positive, one_positive, one_negative);
      steps[row] = {xsimd::max(positive, negative).first(), counts[part].get(0), counts[part].get(1)};
    }
  }
}

/// Keeps the last step of each score, and gives their count.
std::size_t join_ties(std::span<Step> steps) {
  std::size_t size = std::ranges::adjacent_find(steps, {}, &Step::threshold) - steps.begin();
  if (size == steps.size()) return size;
  for (std::size_t row = size + 1; row < steps.size(); ++row) {
    size += steps[row].threshold < steps[row - 1].threshold ? 1 : 0;
    steps[size] = steps[row];
  }
  return size + 1;
}

}  // namespace

std::span<const Step> Walk::next() {
  Cursor positives(ranking_.positives(), ranking_.reversed(), positives_passed_);
  Cursor negatives(ranking_.negatives(), ranking_.reversed(), negatives_passed_);
  const std::size_t rows = std::min(block_rows, positives.left() + negatives.left());
  if (rows == 0) return {};

  merge(positives.upcoming(), negatives.upcoming(),
        DoublePair(static_cast<double>(positives_passed_), static_cast<double>(negatives_passed_)),
        block_.data());
  const std::size_t size = join_ties(std::span(block_).first(rows));
  const double last = block_[size - 1].threshold;
  const auto positive_rows = static_cast<std::size_t>(block_[size - 1].tp) - positives_passed_;
  positives.pass(positive_rows, last);
  negatives.pass(rows - positive_rows, last);
  block_[size - 1] = {last, static_cast<double>(positives_passed_), static_cast<double>(negatives_passed_)};
  const auto steps = std::span(block_).first(size);

  if (ranking_.reversed()) {
    // A positive lies below the threshold here, so each step's threshold is the next score.
    for (std::size_t index = 1; index < size; ++index) steps[index - 1].threshold = -steps[index].threshold;
    const bool ended = positives.left() + negatives.left() == 0;
    steps.back().threshold = ended ? just_above(-last) : -std::max(positives.peek(), negatives.peek());
  }
  if (!ranking_.positives().tail_weights.empty()) {
    for (Step& step : steps)
      step = {step.threshold, positives.weight_of(step.tp), negatives.weight_of(step.fp)};
  }
  return steps;
}

}  // namespace hitmiss
