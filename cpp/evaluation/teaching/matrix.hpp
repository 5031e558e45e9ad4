#pragma once

#include <string>
#include <vector>

#include "base/problem.hpp"
#include "evaluation/evaluation.hpp"
#include "metrics/outcomes.hpp"

namespace hitmiss {

constexpr std::size_t most_matrix_classes = 100;

/// The evaluation of a confusion matrix: a row of whole counts for each actual class, a column for each
/// predicted one. Of two classes, the first is positive.
Result<Evaluation> from_matrix(const std::vector<std::string>& classes,
                               const std::vector<std::vector<double>>& counts);

/// What a model with the same recall and specificity would do on as many cases, `positives` of them
/// positive. Counts are rounded to whole cases.
Result<Outcomes> with_positives(const Outcomes& outcomes, double positives);

}  // namespace hitmiss
