#include "evaluation/overview/baseline.hpp"

#include <algorithm>
#include <array>

namespace hitmiss {
namespace {

Outcomes always(bool positive, const Outcomes& actual) {
  if (positive) return {.tp = actual.positives(), .fp = actual.negatives()};
  return {.fn = actual.positives(), .tn = actual.negatives()};
}

Areas constant_areas(const Outcomes& actual) {
  Areas areas = areas_of(std::array{Step{.tp = actual.positives(), .fp = actual.negatives()}});
  areas.roc_auc_variance.reset();
  return areas;
}

/// What the rows of one class add to the losses, and what its probability adds to a many-class Brier score.
Losses class_losses(const Outcomes& actual) {
  const double share = actual.positives() / actual.total();
  return {.log_loss = share * row_log_loss(share), .brier = share * (1 - share)};
}

Losses two_class_losses(const Outcomes& actual) {
  Losses losses = class_losses(actual);
  losses.log_loss += class_losses(actual.swapped()).log_loss;
  return losses;
}

BaselineEvidence two_class_baseline(const Dataset& data, const BinaryQuestion& question, double beta) {
  const Outcomes& actual = question.outcomes;
  const bool binary = data.task == Task::binary;
  const bool positive = actual.positives() > actual.negatives() ||
                        (actual.positives() == actual.negatives() && binary && question.positive == 0);
  BaselineEvidence baseline{.evidence = evidence_of(always(positive, actual), beta)};
  if (binary && !positive) baseline.answer = static_cast<ClassCode>(1 - question.positive);
  if (positive && data.task != Task::multilabel) baseline.answer = question.positive;
  baseline.evidence.areas = constant_areas(actual);
  baseline.evidence.losses = two_class_losses(actual);
  return baseline;
}

BaselineEvidence overall_baseline(Evaluation& evaluation, std::uint32_t model) {
  const Model& rows = evaluation.data().models[model];
  Tally tally = tally_for(evaluation, {}, model);
  BaselineEvidence baseline;
  if (tally.multilabel) {
    ExactMatches matches(rows.size());
    for (std::size_t label = 0; label < tally.classes.size(); ++label) {
      Outcomes& one = tally.classes[label];
      const bool usual = one.positives() > one.negatives();
      matches.add(rows.targets[label].truth, std::vector(rows.size(), static_cast<ClassCode>(usual)));
      one = always(usual, one);
    }
    tally.correct = std::min(matches.total(rows.weights), tally.total);
  } else {
    const auto largest = std::ranges::max_element(tally.classes, {}, &Outcomes::positives);
    baseline.answer = static_cast<ClassCode>(largest - tally.classes.begin());
    tally.correct = largest->positives();
    for (Outcomes& one : tally.classes) one = always(&one == &*largest, one);
  }

  std::vector<Areas> areas;
  Losses losses;
  const double divisor = tally.multilabel ? static_cast<double>(tally.classes.size()) : 1;
  for (const Outcomes& one : tally.classes) {
    areas.push_back(constant_areas(one));
    const Losses part = tally.multilabel ? two_class_losses(one) : class_losses(one);
    losses.log_loss += part.log_loss / divisor;
    losses.brier += part.brier / divisor;
  }
  baseline.evidence = {.tally = std::move(tally), .areas = mean_areas(areas), .losses = losses};
  return baseline;
}

}  // namespace

BaselineEvidence baseline_for(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const auto question = binary_question(evaluation, view, model);
  return question ? two_class_baseline(evaluation.data(), *question, view.beta)
                  : evaluation.cached<overall_baseline>(model);
}

}  // namespace hitmiss
