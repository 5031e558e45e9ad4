#include "evaluation/rows/judgements.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "evaluation/top_label.hpp"
#include "metrics/losses.hpp"

namespace hitmiss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool errs(const BinaryQuestion& question, std::size_t row) {
  return question.is_positive(row) != question.predicts_positive(row);
}

bool predicts_score_class(const BinaryQuestion& question, std::size_t row) {
  return question.predicts_positive(row) != question.reversed;
}

double sureness_in(const BinaryQuestion& question, std::size_t row) {
  const double score = question.scores[row];
  const double sign = predicts_score_class(question, row) ? 1 : -1;
  if (question.scale == Scale::logit) return sign * score;
  if (question.scale == Scale::raw)
    return score == question.threshold ? 0 : sign * (score - question.threshold);
  // Odds keep apart the tiny probabilities that 1 - p would round together.
  const double probability = probability_of(score, question.scale);
  if (sign > 0) return probability < 1 ? probability / (1 - probability) : infinity;
  return probability > 0 ? (1 - probability) / probability : infinity;
}

}  // namespace

Judgements::Judgements(Evaluation& evaluation, const View& view, std::uint32_t model)
    : data_(evaluation.data()), predictions_(data_.models[model].targets.front()) {
  if (const auto question = binary_question(evaluation, view, model)) {
    questions_.push_back(*question);
  } else if (data_.task == Task::multilabel) {
    for (std::size_t label = 0; label < data_.classes.size(); ++label) {
      questions_.push_back(question_for(evaluation, view, model, static_cast<ClassCode>(label)));
    }
  } else {
    predicted_ = predicted_classes(evaluation, view, model);
  }
  const auto has_scores = [](const BinaryQuestion& question) { return !question.scores.empty(); };
  graded_ = !predictions_.confidence.empty() ||
            (questions_.empty() ? !predictions_.scores.empty() : std::ranges::all_of(questions_, has_scores));
}

double Judgements::sureness(std::size_t row) const {
  if (!graded()) {
    return static_cast<double>(
        std::ranges::count_if(questions_, [&](const auto& one) { return errs(one, row); }));
  }
  if (!predictions_.confidence.empty()) return predictions_.confidence[row];
  if (questions_.empty()) return top_label_score(predictions_, row, predicted_[row]);
  if (questions_.size() == 1) return sureness_in(questions_.front(), row);
  double surest = -infinity;
  for (const BinaryQuestion& question : questions_) {
    if (errs(question, row)) surest = std::max(surest, sureness_in(question, row));
  }
  return surest;
}

std::optional<double> Judgements::confidence(std::size_t row) const {
  if (!graded() || questions_.size() > 1) return std::nullopt;
  if (!predictions_.confidence.empty()) return predictions_.confidence[row];
  const Scale scale = questions_.empty() ? predictions_.scale : questions_.front().scale;
  if (scale == Scale::raw) return std::nullopt;
  if (questions_.empty()) return probability_of(sureness(row), scale);
  const BinaryQuestion& question = questions_.front();
  const double probability = probability_of(question.scores[row], scale);
  return predicts_score_class(question, row) ? probability : 1 - probability;
}

template <class Has>
std::string Judgements::label_names(Has has) const {
  if (questions_.size() == 1) {
    return concat(has(questions_.front()) ? "" : "not ", data_.classes[questions_.front().positive]);
  }
  std::string names;
  for (const BinaryQuestion& question : questions_) {
    if (has(question)) names.append(names.empty() ? "" : ", ").append(data_.classes[question.positive]);
  }
  return names.empty() ? "(none)" : names;
}

std::string Judgements::actual_name(std::size_t row) const {
  if (data_.task != Task::multilabel) return data_.classes[predictions_.truth[row]];
  return label_names([&](const BinaryQuestion& question) { return question.is_positive(row); });
}

std::string Judgements::predicted_name(std::size_t row) const {
  if (questions_.empty()) return data_.classes[predicted_[row]];
  const BinaryQuestion& first = questions_.front();
  if (data_.task == Task::binary) {
    return data_.classes[first.predicts_positive(row) ? first.positive : 1U - first.positive];
  }
  if (data_.task == Task::multiclass && first.basis != Basis::threshold)
    return data_.classes[first.predicted[row]];
  return label_names([&](const BinaryQuestion& question) { return question.predicts_positive(row); });
}

}  // namespace hitmiss
