#pragma once

#include <limits>

#include "roles/dataset.hpp"

/// How sure a model of many classes is of the class that it predicts.
namespace hitmiss {

/// The score or confidence of `predicted` in this row, in the units of `top_label_scale`.
inline double top_label_score(const Predictions& predictions, std::size_t row, ClassCode predicted) {
  if (predictions.scores.empty()) return predictions.confidence[row];
  const auto& scores = predictions.scores[predicted];
  if (!scores.empty()) return scores[row];
  return predictions.scale == Scale::probability ? 0 : -std::numeric_limits<double>::infinity();
}

inline Scale top_label_scale(const Predictions& predictions) {
  return predictions.scores.empty() ? Scale::probability : predictions.scale;
}

}  // namespace hitmiss
