#include "evaluation/decisions/decision.hpp"

#include <cmath>

#include "base/text.hpp"
#include "evaluation/refusals.hpp"
#include "metrics/decisions/outline.hpp"

namespace hitmiss {
namespace {

/// Keeps products of costs, counts and squares of beta far from overflow.
constexpr double largest_setting = 1e100;

bool is_positive_number(double value) { return value > 0 && value <= largest_setting; }

Result<BinaryQuestion> with_both_classes(const Dataset& data, const BinaryQuestion& question) {
  const Outcomes& counts = question.outcomes;
  if (counts.positives() > 0 && counts.negatives() > 0) return question;
  return unsuited(concat(counts.positives() > 0 ? "Every" : "No", " case is actually ",
                         in_quotes(data.classes[question.positive]), "."),
                  "Weighing misses against false alarms takes both positive and negative cases.");
}

std::vector<Step> make_outline(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  return outline_of(*question_for(evaluation, {}, model, positive).ranking);
}

}  // namespace

Result<BinaryQuestion> decision_question(Evaluation& evaluation, const View& view,
                                         const Conditions& conditions) {
  const Dataset& data = evaluation.data();
  if (auto checked = check_view(data, view); !checked) return std::unexpected(checked.error());
  if (conditions.prevalence && !(*conditions.prevalence > 0 && *conditions.prevalence < 1)) {
    return bad_setting("The prevalence must be above 0 and below 1.");
  }
  if (!is_positive_number(conditions.miss_cost) || !is_positive_number(conditions.false_alarm_cost)) {
    return bad_setting("The costs of a miss and of a false alarm must be numbers above 0.");
  }
  const auto question = binary_question(evaluation, view, view.model);
  if (!question && data.models[view.model].targets.front().scores.empty()) {
    return unsuited("The model has no score for each class, so there is no threshold to move.",
                    "Add a column of probabilities or scores for each class.");
  }
  if (!question) {
    return unsuited("A threshold sets one class apart from the rest, and this file has several.",
                    "Choose the positive one.");
  }
  return with_both_classes(data, *question);
}

Result<BinaryQuestion> ranked_question(Evaluation& evaluation, const View& view,
                                       const Conditions& conditions) {
  auto question = decision_question(evaluation, view, conditions);
  if (!question || question->ranking) return question;
  const Dataset& data = evaluation.data();
  return unsuited(concat("The model has no scores for ", in_quotes(data.classes[question->positive]),
                         ", so there is no threshold to move."),
                  "Add a column with that class's probability or score, such as predict_proba or "
                  "decision_function gives.");
}

Result<void> check_goal(const Goal& goal) {
  const bool is_share = goal.aim == Aim::recall || goal.aim == Aim::precision || goal.aim == Aim::specificity;
  if (is_share && !(goal.value > 0 && goal.value <= 1)) {
    return bad_setting("The least recall, precision or specificity must be above 0 and at most 1.");
  }
  if (goal.aim == Aim::f_beta && !is_positive_number(goal.value))
    return bad_setting("Beta must be a number above 0.");
  if (goal.aim == Aim::top_k && !is_positive_number(goal.value)) {
    return bad_setting("The number of cases to flag must be above 0.");
  }
  return {};
}

std::span<const Step> outline_for(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  return evaluation.cached<make_outline>(model, positive);
}

}  // namespace hitmiss
