#include "evaluation/ranked_rows.hpp"

#include "evaluation/binary_question.hpp"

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

RankedRows ranked_rows(Evaluation& evaluation, const View& view, std::uint32_t model, ClassCode positive) {
  const Dataset& data = evaluation.data();
  if (data.task == Task::multiclass && !view.positive) {
    // Keeping a ranking for each of many classes would double the memory.
    const Predictions& target = data.models[model].targets.front();
    const Ranking ranking(target.scores[positive], target.truth, positive, data.models[model].weights);
    return {target.truth, positive, ranking.step_of_rows(target.scores[positive])};
  }
  const BinaryQuestion question = question_for(evaluation, view, model, positive);
  return {question.truth, question.code, question.ranking->step_of_rows(question.scores)};
}

}  // namespace hitmiss
