#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace hitmiss {

/// Spreads scores over numbered cells, a higher score never in a lower cell. The cells are about equally wide
/// in log-odds for probabilities, in the logarithm for other scores of one sign, and otherwise in the score
/// itself, so that scores piled near 0 or 1 spread as well as any others.
class ScoreGrid {
 public:
  /// At most `most_cells`, laid over most of the `sorted` scores. Others fall in the first and last cells.
  ScoreGrid(std::span<const double> sorted, std::uint32_t most_cells);

  [[nodiscard]] std::uint32_t cells() const { return cell(high_) + 1; }
  [[nodiscard]] std::uint32_t cell(double score) const {
    return static_cast<std::uint32_t>((key(score) - lowest_key_) >> shift_);
  }
  /// Writes the cell of each score.
  void place(std::span<const double> scores, std::span<std::uint32_t> cells) const;

 private:
  /// The bits of a positive double rise with it, roughly as its logarithm does.
  [[nodiscard]] std::uint64_t key(double score) const {
    const double within = std::min(std::max(score, low_), high_);
    return std::bit_cast<std::uint64_t>(within - floor_) - std::bit_cast<std::uint64_t>(ceiling_ - within);
  }

  // floor_ < low_ <= high_ < ceiling_
  double floor_ = -1;
  double low_ = 0;
  double high_ = 1;
  double ceiling_ = 2;
  std::uint64_t lowest_key_ = 0;
  unsigned shift_ = 0;
};

}  // namespace hitmiss
