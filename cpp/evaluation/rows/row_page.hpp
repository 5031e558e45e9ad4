#pragma once

#include <string>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// The part of a list that is wanted.
struct RowSlice {
  std::uint32_t offset = 0;
  std::uint32_t limit = 25;
};

/// The rows of the slice are given column by column, which keeps a long one cheap to hand over.
struct RowPage {
  std::uint32_t total = 0;  // rows in the whole list
  double cases = 0;         // the sum of their counts or weights
  bool most_confident_first = false;
  std::vector<std::uint32_t> dataset_rows;
  std::vector<std::string> names;     // of classes, or of sets of labels
  std::vector<std::uint32_t> actual;  // indexes into `names`
  std::vector<std::uint32_t> predicted;
  std::vector<double> confidence;  // the probability that the model gave to its prediction, if it gave any
};

/// A slice of some of a model's own rows, with its most confident predictions first and ties in file order.
/// Rows of weight 0 are in no matrix, so they are in no list.
RowPage row_page(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::vector<std::uint32_t> rows, const RowSlice& slice);

}  // namespace hitmiss
