#pragma once

#include "support/datasets.hpp"
#include "support/recipe.hpp"

namespace hitmiss::testing {

/// Two correlated models, as tests/reference/paired_tests.py and paired_auc.R make them from `Recipe(11)`.
inline Dataset two_models(Recipe& recipe, std::size_t rows, std::uint32_t levels) {
  const auto truth = recipe.truth(rows, 35);
  const auto a = recipe.scores(truth, levels, levels / 2);
  auto b = recipe.scores(truth, levels, levels / 5);
  for (std::size_t row = 0; row < rows; ++row) b[row] = (a[row] + b[row]) / 2;
  return dataset_of({binary_predictions(truth, a), binary_predictions(truth, b)});
}

inline Dataset two_models(std::size_t rows, std::uint32_t levels) {
  Recipe recipe(11);
  return two_models(recipe, rows, levels);
}

}  // namespace hitmiss::testing
