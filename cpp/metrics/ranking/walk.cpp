#include <algorithm>
#include <functional>
#include <limits>
#include <xsimd/xsimd.hpp>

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

struct MergedRows {
  Falling scores;
  std::array<std::uint32_t, block_rows> positives;  // among the rows up to each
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

/// Each row of a merge must wait for the one before, so four quarters are merged side by side.
MergedRows merge(const Falling& positives, const Falling& negatives) {
  constexpr std::uint32_t parts = 4;
  constexpr std::uint32_t part_rows = block_rows / parts;
  std::array<std::uint32_t, parts> taken{};
  for (std::uint32_t part = 1; part < parts; ++part)
    taken[part] = positives_among(part * part_rows, positives, negatives);
  MergedRows merged;
  for (std::uint32_t offset = 0; offset < part_rows; ++offset) {
    for (std::uint32_t part = 0; part < parts; ++part) {
      const std::uint32_t row = part * part_rows + offset;
      const double positive = positives[taken[part]];
      const double negative = negatives[row - taken[part]];
      // In WebAssembly, only vectors have a maximum that takes no branch.
      merged.scores[row] = xsimd::max(xsimd::batch<double>(positive), xsimd::batch<double>(negative)).first();
      merged.positives[row] = taken[part] += positive >= negative ? 1 : 0;
    }
  }
  return merged;
}

}  // namespace

std::span<const Step> Walk::next() {
  Cursor positives(ranking_.positives(), ranking_.reversed(), positives_passed_);
  Cursor negatives(ranking_.negatives(), ranking_.reversed(), negatives_passed_);
  const std::size_t rows = std::min(block_rows, positives.left() + negatives.left());
  if (rows == 0) return {};

  // A step ends at the last row of its score.
  const MergedRows merged = merge(positives.upcoming(), negatives.upcoming());
  const std::size_t positives_before = positives_passed_;
  const std::size_t negatives_before = negatives_passed_;
  std::size_t size = 0;
  for (std::size_t row = 0; row + 1 < rows; ++row) {
    block_[size] = {merged.scores[row], static_cast<double>(positives_before + merged.positives[row]),
                    static_cast<double>(negatives_before + row + 1 - merged.positives[row])};
    size += merged.scores[row + 1] < merged.scores[row] ? 1 : 0;
  }
  const double last = merged.scores[rows - 1];
  positives.pass(merged.positives[rows - 1], last);
  negatives.pass(rows - merged.positives[rows - 1], last);
  block_[size++] = {last, static_cast<double>(positives_passed_), static_cast<double>(negatives_passed_)};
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
