#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluation/compare/difference.hpp"
#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// With more models than this, only the view's model is compared with each of the others.
constexpr std::uint32_t most_models_in_all_pairs = 50;

/// Two models on the cases that both have, each at its own threshold.
struct Comparison {
  std::string a;
  std::string b;
  std::uint32_t a_index = 0;  // below `b_index`
  std::uint32_t b_index = 0;
  std::uint32_t rows = 0;
  std::optional<Difference> roc_auc;
  std::optional<Difference> accuracy;
  std::optional<Agreement> agreement;
  std::optional<std::string> reason;  // why `roc_auc` is absent; without pairs, `accuracy` is too
  std::string verdict;
};

/// Of every pair of models, in the models' order.
Result<std::vector<Comparison>> comparisons(Evaluation& evaluation, const View& view);

}  // namespace hitmiss
