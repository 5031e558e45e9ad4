#pragma once

#include <optional>
#include <span>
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

struct ListedRow {
  std::uint32_t dataset_row = 0;
  std::string actual;
  std::string predicted;
  std::optional<double> confidence;  // the probability that the model gave to its prediction
};

struct RowPage {
  std::uint32_t total = 0;  // rows in the whole list
  double cases = 0;         // the sum of their counts or weights
  bool most_confident_first = false;
  std::vector<ListedRow> rows;
};

/// A slice of some of a model's own rows, with its most confident predictions first and ties in file order.
/// Rows of weight 0 are in no matrix, so they are in no list. Only the slice is sorted.
RowPage row_page(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::span<const std::uint32_t> rows, const RowSlice& slice);

}  // namespace hitmiss
