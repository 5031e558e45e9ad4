#pragma once

#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "roles/dataset.hpp"

/// Datasets made in memory. Set any other field afterwards, such as `models[0].rows`.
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

inline Dataset on_scale(Dataset data, Scale scale) {
  data.models[0].targets[0].scale = scale;
  return data;
}

inline Dataset weighted(Dataset data, const std::vector<double>& weights,
                        Weighting weighting = Weighting::weights) {
  data.weighting = weighting;
  for (auto& model : data.models) model.weights = weights;
  return data;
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

inline std::vector<std::uint32_t> rows_from(std::uint32_t first, std::uint32_t end) {
  std::vector<std::uint32_t> rows(end - first);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

}  // namespace hitmiss::testing
