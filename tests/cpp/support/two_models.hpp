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

/// The model with only these of its rows, in this order.
inline Model at_rows(Model model, const std::vector<std::uint32_t>& rows) {
  for (Predictions& target : model.targets) {
    target.truth = target.truth.at_rows(rows);
    target.predicted = target.predicted.at_rows(rows);
    for (auto& scores : target.scores) scores = scores.at_rows(rows);
  }
  model.weights = model.weights.at_rows(rows);
  return model;
}

inline Dataset at_rows(Dataset data, const std::vector<std::uint32_t>& rows) {
  for (Model& model : data.models) model = at_rows(model, rows);
  return data;
}

/// Each row as many times as its count says.
inline std::vector<std::uint32_t> repeated(const std::vector<double>& counts) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < counts.size(); ++row)
    rows.insert(rows.end(), static_cast<std::size_t>(counts[row]), row);
  return rows;
}

}  // namespace hitmiss::testing
