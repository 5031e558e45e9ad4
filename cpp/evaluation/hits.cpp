#include "evaluation/hits.hpp"

#include <algorithm>
#include <functional>

#include "base/blocks.hpp"
#include "evaluation/binary_question.hpp"

namespace hitmiss {
namespace {

void clear_misses(const BinaryQuestion& question, ClassCode* hits) {
  if (question.basis == Basis::threshold) {
    each_index(question.size(),
               [=, scores = question.scores.data(), truth = question.truth.data(),
                threshold = question.threshold, code = question.score_code()](std::size_t row) {
                 hits[row] &= static_cast<ClassCode>((scores[row] >= threshold) == (truth[row] == code));
               });
  } else {
    each_index(question.size(), [=, predicted = question.predicted.data(), truth = question.truth.data(),
                                 code = question.code](std::size_t row) {
      hits[row] &= static_cast<ClassCode>((predicted[row] == code) == (truth[row] == code));
    });
  }
}

}  // namespace

Column<ClassCode> hits_of(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const Dataset& data = evaluation.data();
  const Model& judged = data.models[model];
  std::vector<ClassCode> hits(judged.size(), 1);
  if (const auto question = binary_question(evaluation, view, model)) {
    clear_misses(*question, hits.data());
  } else if (data.task == Task::multilabel) {
    for (std::size_t label = 0; label < judged.targets.size(); ++label) {
      clear_misses(question_for(evaluation, view, model, static_cast<ClassCode>(label)), hits.data());
    }
  } else {
    const auto predicted = predicted_classes(evaluation, view, model);
    std::ranges::transform(predicted, judged.targets.front().truth, hits.begin(), std::equal_to());
  }
  return hits;
}

}  // namespace hitmiss
