#pragma once

#include <span>
#include <vector>

#include "metrics/outcomes.hpp"

namespace hitmiss {

struct ConfusionCell {
  ClassCode actual = 0;
  ClassCode predicted = 0;
  double count = 0;
};

/// The cells of the confusion matrix that are not 0, by actual and then predicted class. It is kept sparse
/// because 25,000 classes would take 5 GB.
std::vector<ConfusionCell> count_confusion(std::span<const ClassCode> truth,
                                           std::span<const ClassCode> predicted, std::size_t classes,
                                           std::span<const double> weights = {});

/// All that the metrics of predicted labels need.
struct Tally {
  std::vector<Outcomes> classes;  // each against the rest
  double correct = 0;             // in multi-label data, the rows with every label right
  double total = 0;
  bool multilabel = false;
};

Tally tally_of(std::span<const ConfusionCell> cells, std::size_t classes);
/// The positive class first.
Tally tally_of(const Outcomes& outcomes);

/// Finds the rows of multi-label data that have every label right.
class ExactMatches {
 public:
  explicit ExactMatches(std::size_t rows) : all_right_(rows, 1) {}

  void add(std::span<const ClassCode> truth, std::span<const ClassCode> predicted);
  [[nodiscard]] double total(std::span<const double> weights) const;

 private:
  std::vector<std::uint8_t> all_right_;
};

}  // namespace hitmiss
