#pragma once

#include <map>
#include <string>

#include "evaluation/evaluation.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"

namespace hitmiss::testing {

inline Dataset decision_dataset(std::size_t rows, std::uint32_t levels, double divisor = 0) {
  Recipe recipe(7);
  const auto truth = recipe.truth(rows, 30);
  Dataset data = binary_dataset(truth, recipe.scores(truth, levels, levels / 2));
  if (divisor == 0) return data;
  return weighted(data, recipe.weights(rows, 5, divisor),
                  divisor == 1 ? Weighting::counts : Weighting::weights);
}

/// The inputs of tests/reference/decisions.py by name, each made and sorted once for all tests.
inline Evaluation& decision_case(const std::string& name) {
  static std::map<std::string, Evaluation> made;
  if (!made.contains(name)) {
    made.emplace(name, name == "ties"      ? decision_dataset(2000, 8)
                       : name == "fine"    ? decision_dataset(30'000, 1'000'000)
                       : name == "counts"  ? decision_dataset(500, 40, 1)
                       : name == "weights" ? decision_dataset(900, 40, 7)
                                           : decision_dataset(1'000'000, 200));
  }
  return made.at(name);
}

}  // namespace hitmiss::testing
