#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace hitmiss {

/// An integer that orders as the number does. The two zeros are equal.
inline std::int64_t ordinal(double number) {
  const auto bits = std::bit_cast<std::int64_t>(number);
  const std::int64_t sign = bits >> 63;
  return ((bits & INT64_MAX) ^ sign) - sign;
}

/// Spreads scores over numbered cells, a higher score never in a lower cell. The cells are about equally wide
/// in log-odds, so that probabilities piled near 0 or 1 spread as well as any others.
class ScoreGrid {
 public:
  /// At most `most_cells`, laid over most of the `sorted` scores. Others fall in the first and last cells.
  ScoreGrid(std::span<const double> sorted, std::uint32_t most_cells);

  [[nodiscard]] std::uint32_t cells() const { return cell_at(high_) + 1; }
  [[nodiscard]] std::uint32_t cell(double score) const {
    return cell_at(std::min(std::max(key(score), low_), high_));
  }

 private:
  /// A float's bits are roughly its logarithm. Quartering keeps differences of keys within 64 bits.
  static std::int64_t key(double score) { return (ordinal(score) >> 2) - (ordinal(1 - score) >> 2); }
  [[nodiscard]] std::uint32_t cell_at(std::int64_t key) const {
    return static_cast<std::uint32_t>((key - low_) >> shift_);
  }

  std::int64_t low_ = 0;
  std::int64_t high_ = 0;
  int shift_ = 0;
};

/// Finds scores in a sorted list in a step or two, where a binary search would take twenty.
class ScoreFinder {
 public:
  /// `sorted` must outlive the finder.
  explicit ScoreFinder(std::span<const double> sorted);

  /// For each score, how many of the sorted ones are at or below it.
  void count_up_to(std::span<const double> scores, std::span<std::uint32_t> counts) const;

 private:
  std::span<const double> sorted_;
  ScoreGrid grid_;
  std::vector<std::uint32_t> starts_;  // of each cell in `sorted_`, and the end
};

}  // namespace hitmiss
