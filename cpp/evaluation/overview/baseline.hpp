#pragma once

#include "evaluation/measure.hpp"

namespace hitmiss {

/// A model that always answers the most frequent class (the first on a tie), and gives each class its share
/// of the rows as its probability: scikit-learn's DummyClassifier.
struct BaselineEvidence {
  /// Absent in multi-label data, where each label gets its own most frequent answer, and for "the rest".
  std::optional<ClassCode> answer;
  Evidence evidence;
};

/// On the model's rows.
BaselineEvidence baseline_for(Evaluation& evaluation, const View& view, std::uint32_t model);

}  // namespace hitmiss
