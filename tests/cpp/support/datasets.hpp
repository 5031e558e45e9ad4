#pragma once

#include <string>
#include <utility>
#include <vector>

#include "roles/dataset.hpp"

/// Datasets made in memory. Set any other field afterwards, such as `models[0].targets[0].scale`.
namespace hitmiss::testing {

/// Scores are probabilities of class 1. Either they or the predicted labels may be left empty.
inline Predictions binary_predictions(std::vector<ClassCode> truth, std::vector<double> scores,
                                      std::vector<ClassCode> predicted = {}) {
  Predictions predictions{.truth = std::move(truth), .predicted = std::move(predicted)};
  if (!scores.empty()) predictions.scores.emplace_back(std::move(scores));
  return predictions;
}

/// With a column of probabilities for each class, or with none.
inline Predictions multiclass_predictions(std::vector<ClassCode> truth,
                                          const std::vector<std::vector<double>>& scores,
                                          std::vector<ClassCode> predicted = {}) {
  return {
      .truth = std::move(truth), .predicted = std::move(predicted), .scores = {scores.begin(), scores.end()}};
}

/// Classes are named "0", "1", … and the models "a", "b", …. Of two classes, "1" is positive.
inline Dataset dataset_of(const std::vector<Predictions>& models, std::size_t classes = 2) {
  Dataset data{.task = classes == 2 ? Task::binary : Task::multiclass};
  for (std::size_t code = 0; code < classes; ++code) data.classes.push_back(std::to_string(code));
  if (classes == 2) data.positive = 1;
  for (const auto& predictions : models) {
    data.models.push_back({.name = {static_cast<char>('a' + data.models.size())}, .targets = {predictions}});
  }
  data.rows_read = data.rows_used = static_cast<std::uint32_t>(data.models.front().size());
  return data;
}

inline Dataset binary_dataset(std::vector<ClassCode> truth, std::vector<double> scores,
                              std::vector<ClassCode> predicted = {}) {
  return dataset_of({binary_predictions(std::move(truth), std::move(scores), std::move(predicted))});
}

/// One model, with binary predictions for each label.
inline Dataset multilabel_dataset(const std::vector<Predictions>& labels) {
  Dataset data = dataset_of({labels.front()}, labels.size());
  data.task = Task::multilabel;
  data.positive.reset();
  data.models.front().targets = labels;
  return data;
}

inline Dataset weighted(Dataset data, const std::vector<double>& weights,
                        Weighting weighting = Weighting::weights) {
  data.weighting = weighting;
  for (auto& model : data.models) model.weights = weights;
  return data;
}

}  // namespace hitmiss::testing
