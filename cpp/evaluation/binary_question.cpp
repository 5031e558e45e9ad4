#include "evaluation/binary_question.hpp"

#include <numbers>

#include "base/blocks.hpp"
#include "metrics/class_scores.hpp"

namespace hitmiss {
namespace {

std::vector<ClassCode> highest_scores(Evaluation& evaluation, std::uint32_t model) {
  return highest_scoring(evaluation.data().models[model].targets.front());
}

/// The columns of the question, with nothing worked out yet.
BinaryQuestion columns_for(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  const Dataset& data = evaluation.data();
  const bool multilabel = data.task == Task::multilabel;
  const Predictions& target = data.models[model].targets[multilabel ? positive : 0];
  BinaryQuestion question{.positive = positive,
                          .score_class = positive,
                          .code = multilabel ? ClassCode{1} : positive,
                          .truth = target.truth,
                          .predicted = target.predicted,
                          .weights = data.models[model].weights,
                          .scale = target.scale};
  if (target.scores.empty()) return question;
  if (data.task == Task::multiclass) {
    question.scores = target.scores[positive];
    if (target.predicted.empty()) {
      question.predicted = evaluation.cached<highest_scores>(model);
      question.basis = Basis::highest_score;
    }
  } else {
    question.scores = target.scores[target.scores.size() == 1 ? 0 : target.score_class];
    question.reversed = target.score_class != question.code;
    if (!multilabel) question.score_class = target.score_class;
    if (target.predicted.empty()) question.basis = Basis::threshold;
  }
  return question;
}

/// Kept under the score's class, so that both positive classes share one sort.
Ranking sorted_scores(Evaluation& evaluation, std::uint32_t model, ClassCode score_class) {
  const BinaryQuestion question = columns_for(evaluation, model, score_class);
  return {question.scores, question.truth, question.score_code(), question.weights};
}

Ranking ranking_for(Evaluation& evaluation, std::uint32_t model, const BinaryQuestion& question) {
  const Ranking& ranking = evaluation.cached<sorted_scores>(model, question.score_class);
  return question.reversed ? ranking.swapped() : ranking;
}

Trace traced(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  return trace_of(ranking_for(evaluation, model, columns_for(evaluation, model, positive)));
}

Outcomes label_outcomes(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  const BinaryQuestion question = columns_for(evaluation, model, positive);
  return count_outcomes(question.truth, question.predicted, question.code, question.weights);
}

StartingThreshold starting_threshold(Evaluation& evaluation, std::uint32_t model,
                                     const BinaryQuestion& question) {
  switch (question.scale) {
    case Scale::probability:
      return {0.5};
    case Scale::logit:
      return {0};
    case Scale::log_probability:
      return {-std::numbers::ln2};
    case Scale::raw:
      break;
  }
  // Always from the side of the score's class, so that rounding can't move it with the positive class.
  const auto& youden = evaluation.cached<traced>(model, question.score_class).best.youden;
  if (youden) return {youden->threshold, StartReason::best_youden};
  return {question.ranking->extremes()[0], StartReason::lowest_score};
}

}  // namespace

BinaryQuestion question_for(Evaluation& evaluation, const View& view, std::uint32_t model,
                            ClassCode positive) {
  BinaryQuestion question = columns_for(evaluation, model, positive);
  if (!question.scores.empty()) {
    question.ranking = ranking_for(evaluation, model, question);
    question.trace = &evaluation.cached<traced>(model, positive);
    question.start = starting_threshold(evaluation, model, question);
    const auto chosen = chosen_threshold(view, model);
    question.threshold = chosen.value_or(question.start.threshold);
    if (chosen) question.basis = Basis::threshold;
  }
  question.outcomes = question.basis == Basis::threshold ? question.ranking->at(question.threshold)
                                                         : evaluation.cached<label_outcomes>(model, positive);
  return question;
}

std::optional<BinaryQuestion> binary_question(Evaluation& evaluation, const View& view, std::uint32_t model) {
  return positive_class(evaluation.data(), view).transform([&](ClassCode positive) {
    return question_for(evaluation, view, model, positive);
  });
}

Column<ClassCode> predicted_classes(Evaluation& evaluation, const View& view, std::uint32_t model,
                                    std::uint32_t target) {
  const Dataset& data = evaluation.data();
  const Column<ClassCode>& labels = data.models[model].targets[target].predicted;
  if (data.task == Task::multiclass) {
    return labels.empty() ? Column<ClassCode>(evaluation.cached<highest_scores>(model), nullptr) : labels;
  }
  const auto positive =
      data.task == Task::multilabel ? static_cast<ClassCode>(target) : *positive_class(data, view);
  const BinaryQuestion question = question_for(evaluation, view, model, positive);
  if (question.basis != Basis::threshold) return labels;
  std::vector<ClassCode> classes(question.size());
  each_index(classes.size(), [out = classes.data(), scores = question.scores, threshold = question.threshold,
                              code = question.score_code()](std::size_t row) {
    out[row] = static_cast<ClassCode>((scores[row] >= threshold) == (code == 1));
  });
  return classes;
}

}  // namespace hitmiss
