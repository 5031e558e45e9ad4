#include "evaluation/class_ranking.hpp"

#include "evaluation/measure.hpp"

namespace hitmiss {

std::vector<ClassCode> scored_classes(const Dataset& data, const View& view, std::uint32_t model) {
  const auto opened = positive_class(data, view);
  std::vector<ClassCode> classes;
  for (std::size_t code = 0; code < data.classes.size(); ++code) {
    const auto& scores = data.models[model].targets[data.task == Task::multilabel ? code : 0].scores;
    if ((opened && code != *opened) || scores.empty()) continue;
    if (data.task != Task::multiclass || !scores[code].empty())
      classes.push_back(static_cast<ClassCode>(code));
  }
  return classes;
}

ClassRanking class_ranking(Evaluation& evaluation, const View& view, std::uint32_t model,
                           ClassCode positive) {
  const Dataset& data = evaluation.data();
  if (data.task == Task::multiclass && !view.positive) {
    const Predictions& target = data.models[model].targets.front();
    return {.scores = target.scores[positive],
            .truth = target.truth,
            .weights = data.models[model].weights,
            .code = positive,
            .score_code = positive,
            .auc = class_traces_for(evaluation, model).classes[positive]->areas.roc_auc};
  }
  const BinaryQuestion question = question_for(evaluation, view, model, positive);
  return {.scores = question.scores,
          .truth = question.truth,
          .weights = question.weights,
          .code = question.code,
          .score_code = question.score_code(),
          .kept = question.ranking,
          .auc = question.trace->areas.roc_auc};
}

}  // namespace hitmiss
