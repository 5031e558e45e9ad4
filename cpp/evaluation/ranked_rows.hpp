#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// Where each of a model's rows stands in the ranking of one class against the rest.
struct RankedRows {
  std::span<const ClassCode> truth;
  ClassCode code = 1;  // what stands for the class in `truth`
  std::vector<std::uint32_t> step_of_row;

  [[nodiscard]] bool is_positive(std::size_t row) const { return truth[row] == code; }
};

/// The classes or labels that the model's areas are a mean of: the view's positive class if it has one, and
/// otherwise all. Those without scores are left out.
std::vector<ClassCode> scored_classes(const Dataset& data, const View& view, std::uint32_t model);

/// For one of `scored_classes`.
RankedRows ranked_rows(Evaluation& evaluation, const View& view, std::uint32_t model, ClassCode positive);

}  // namespace hitmiss
