#include "evaluation/groups/subset.hpp"

#include "base/blocks.hpp"

namespace hitmiss {
namespace {

/// Predictions become labels, or a starting threshold would be chosen anew from these rows.
Predictions binary_part(const BinaryQuestion& question, std::span<const std::uint32_t> rows) {
  std::vector<ClassCode> truth(rows.size());
  std::vector<ClassCode> predicted(rows.size());
  std::vector<double> scores(question.scores.empty() ? 0 : rows.size());
  each_index(rows.size(), [&](std::size_t row) {
    truth[row] = static_cast<ClassCode>(question.is_positive(rows[row]));
    predicted[row] = static_cast<ClassCode>(question.predicts_positive(rows[row]));
    if (!scores.empty()) scores[row] = question.scores[rows[row]];
  });
  Predictions part{.truth = std::move(truth),
                   .predicted = std::move(predicted),
                   .score_class = static_cast<ClassCode>(!question.reversed),
                   .scale = question.scale};
  if (!scores.empty()) part.scores.emplace_back(std::move(scores));
  return part;
}

Predictions multiclass_part(const Predictions& whole, const Column<ClassCode>& predicted,
                            std::span<const std::uint32_t> rows) {
  Predictions part{
      .truth = whole.truth.at_rows(rows), .predicted = predicted.at_rows(rows), .scale = whole.scale};
  for (const auto& column : whole.scores) part.scores.push_back(column.at_rows(rows));
  return part;
}

}  // namespace

Subset subset_of(Evaluation& evaluation, const View& view, std::uint32_t model,
                 std::span<const std::uint32_t> rows) {
  const Dataset& data = evaluation.data();
  const Model& whole = data.models[model];
  Dataset part{
      .task = data.task, .weighting = data.weighting, .models = {{.weights = whole.weights.at_rows(rows)}}};
  auto& targets = part.models.front().targets;
  if (const auto question = binary_question(evaluation, view, model)) {
    part.task = Task::binary;
    part.positive = 1;
    targets.push_back(binary_part(*question, rows));
  } else if (data.task == Task::multilabel) {
    for (std::size_t label = 0; label < whole.targets.size(); ++label) {
      targets.push_back(
          binary_part(question_for(evaluation, view, model, static_cast<ClassCode>(label)), rows));
    }
  } else {
    targets.push_back(
        multiclass_part(whole.targets.front(), predicted_classes(evaluation, view, model), rows));
  }
  part.classes.resize(part.task == Task::binary ? 2 : data.classes.size());
  return {Evaluation(std::move(part)), {.beta = view.beta, .top_k = top_k_of(data, view)}};
}

Evidence evidence_for_rows(Evaluation& evaluation, const View& view, std::uint32_t model,
                           std::span<const std::uint32_t> rows) {
  if (rows.empty()) return evidence_of({}, view.beta);
  Subset subset = subset_of(evaluation, view, model, rows);
  return evidence_for(subset.evaluation, subset.view, 0);
}

}  // namespace hitmiss
