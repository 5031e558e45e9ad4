#pragma once

#include <span>

#include "evaluation/binary_question.hpp"
#include "metrics/decisions/goal.hpp"

/// What the questions about thresholds start from. Data that can't answer gets a Problem of
/// Cause::unsuitable, whose remedy says what it would need.
namespace hitmiss {

/// The two-class question of the view's model, once the view and the conditions are found sound.
Result<BinaryQuestion> decision_question(Evaluation& evaluation, const View& view,
                                         const Conditions& conditions);
/// The same where it must have scores, and cases of both classes.
Result<BinaryQuestion> ranked_question(Evaluation& evaluation, const View& view,
                                       const Conditions& conditions);

Result<void> check_goal(const Goal& goal);

/// The outline of a ranked question, kept with the evaluation.
std::span<const Step> outline_for(Evaluation& evaluation, std::uint32_t model, ClassCode positive);

}  // namespace hitmiss
