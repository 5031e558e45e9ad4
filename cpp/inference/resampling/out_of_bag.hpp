#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "inference/resampling/resampler.hpp"
#include "inference/resampling/rows_in_cells.hpp"
#include "metrics/decisions/goal.hpp"

namespace hitmiss {

/// Where each row stands among the cells of an outline, which are the positives and the negatives that each
/// step adds.
std::vector<std::uint32_t> bag_cells(std::span<const Step> outline, bool reversed,
                                     std::span<const double> scores, std::span<const ClassCode> truth,
                                     ClassCode positive);

/// A threshold that was chosen on a bootstrap resample, and what it does to the cases that were not drawn.
struct BagTrial {
  double threshold = 0;
  Outcomes left_out;
};

/// Tunes a threshold on bootstrap resamples and tries it on the rest, as cutpointr validates a cutpoint
/// (Thiele and Hirschfeld 2021). Of several cases in one cell, the number left out is its expectation given
/// the draw.
class Bagger {
 public:
  /// The cells of `rows` are those that `bag_cells` gives.
  Bagger(std::span<const Step> outline, double highest_score, std::optional<RowsInCells> rows);

  /// About how many nanoseconds a trial takes.
  [[nodiscard]] double work() const;
  /// Nothing if the resample lacks a class or can't meet the goal.
  std::optional<BagTrial> trial(Random random, const Goal& goal, const Conditions& conditions);

 private:
  void draw(Random random);

  double highest_score_;
  std::optional<RowsInCells> rows_;
  std::vector<double> sizes_;  // of the cells
  Resampler resampler_;
  std::vector<double> drawn_;
  std::vector<double> left_out_;
  std::vector<double> drawn_units_;
  std::vector<Step> steps_;
};

}  // namespace hitmiss
