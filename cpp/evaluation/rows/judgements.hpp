#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluation/binary_question.hpp"

namespace hitmiss {

/// What a model said about each of its rows under a view, and how sure it was. It points into the evaluation.
class Judgements {
 public:
  Judgements(Evaluation& evaluation, const View& view, std::uint32_t model);

  /// Whether there are scores or confidences to tell how sure the model was.
  [[nodiscard]] bool graded() const { return graded_; }
  /// Rises with the model's confidence in its prediction; of several labels, in the surest wrong one. Raw
  /// scores give their distance from the threshold. Without scores, it counts the wrong labels.
  [[nodiscard]] double sureness(std::size_t row) const;
  /// The probability that the model gave to its prediction, if it gave one.
  [[nodiscard]] std::optional<double> confidence(std::size_t row) const;

  [[nodiscard]] std::string actual_name(std::size_t row) const;
  [[nodiscard]] std::string predicted_name(std::size_t row) const;

 private:
  template <class Has>
  [[nodiscard]] std::string label_names(Has has) const;

  const Dataset& data_;
  const Predictions& predictions_;
  std::vector<BinaryQuestion> questions_;  // the view's one, or one for each label, or none for many classes
  Column<ClassCode> predicted_;            // where there are none
  bool graded_ = false;
};

}  // namespace hitmiss
