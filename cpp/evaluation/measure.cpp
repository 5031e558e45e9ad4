#include "evaluation/measure.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/blocks.hpp"
#include "evaluation/hits.hpp"
#include "metrics/exact_matches.hpp"

namespace hitmiss {
namespace {

const Model& model_at(const Evaluation& evaluation, std::uint32_t model) {
  return evaluation.data().models[model];
}

BinaryQuestion label_question(Evaluation& evaluation, const View& view, std::uint32_t model,
                              std::size_t label) {
  return question_for(evaluation, view, model, static_cast<ClassCode>(label));
}

std::vector<ConfusionCell> class_confusion(Evaluation& evaluation, std::uint32_t model) {
  const Model& found = model_at(evaluation, model);
  return count_confusion(found.targets.front().truth, predicted_classes(evaluation, {}, model),
                         evaluation.data().classes.size(), found.weights);
}

Tally class_tally(Evaluation& evaluation, std::uint32_t model) {
  return tally_of(evaluation.cached<class_confusion>(model), evaluation.data().classes.size());
}

ExactMatchCurve exact_match_curve(Evaluation& evaluation, std::uint32_t model) {
  return {model_at(evaluation, model).targets, model_at(evaluation, model).weights};
}

Tally label_tally(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const Model& found = model_at(evaluation, model);
  Tally tally{.multilabel = true};
  for (std::uint32_t label = 0; label < found.targets.size(); ++label) {
    tally.classes.push_back(label_question(evaluation, view, model, label).outcomes);
  }
  tally.total = tally.classes.front().total();
  if (const auto threshold = chosen_threshold(view, model)) {
    tally.correct = evaluation.cached<exact_match_curve>(model).at(*threshold);
  } else {
    const auto hits = hits_of(evaluation, {}, model);
    tally.correct = count_outcomes(hits, hits, 1, found.weights).tp;
  }
  tally.correct = std::min(tally.correct, tally.total);  // they are summed in different orders
  return tally;
}

Tally starting_label_tally(Evaluation& evaluation, std::uint32_t model) {
  return label_tally(evaluation, {}, model);
}

ClassTraces class_traces(Evaluation& evaluation, std::uint32_t model) {
  const Model& found = model_at(evaluation, model);
  const auto has_scores = [](const Predictions& target) { return !target.scores.empty(); };
  if (evaluation.data().task == Task::binary || std::ranges::none_of(found.targets, has_scores)) return {};
  if (evaluation.data().task == Task::multiclass) return trace_classes(found.targets.front(), found.weights);
  ClassTraces traces;
  for (std::size_t label = 0; label < found.targets.size(); ++label) {
    auto& place = traces.classes.emplace_back();
    if (const Trace* trace = label_question(evaluation, {}, model, label).trace)
      place = {trace->areas, trace->steps};
  }
  return traces;
}

std::optional<Losses> question_losses(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  const BinaryQuestion question = question_for(evaluation, {}, model, positive);
  if (question.scores.empty() || question.scale == Scale::raw) return std::nullopt;
  return binary_losses(question.scores, question.scale, question.truth, question.score_code(),
                       question.weights);
}

/// Of many classes; or the mean over labels, if all have probabilities.
std::optional<Losses> overall_losses(Evaluation& evaluation, std::uint32_t model) {
  const Model& found = model_at(evaluation, model);
  if (evaluation.data().task == Task::multiclass) {
    if (found.targets.front().scale == Scale::raw) return std::nullopt;
    return multiclass_losses(found.targets.front(), found.weights);
  }
  Losses mean;
  const auto labels = static_cast<double>(found.targets.size());
  for (std::size_t label = 0; label < found.targets.size(); ++label) {
    const auto& one = evaluation.cached<question_losses>(model, static_cast<ClassCode>(label));
    if (!one) return std::nullopt;
    mean = {mean.log_loss + one->log_loss / labels, mean.brier + one->brier / labels,
            mean.clipped || one->clipped};
  }
  return mean;
}

/// The weight of the rows whose true class comes first, second and so on.
std::vector<double> ranks_of_truth(Evaluation& evaluation, std::uint32_t model) {
  const Model& found = model_at(evaluation, model);
  const auto ranks = true_class_ranks(found.targets.front());
  std::vector<double> weights(evaluation.data().classes.size());
  each_index(ranks.size(),
             [&](std::size_t row) { weights[ranks[row]] += found.weights.empty() ? 1 : found.weights[row]; });
  return weights;
}

double sum_of_first(std::span<const double> numbers, std::size_t count) {
  const auto first = numbers.first(std::min(count, numbers.size()));
  return std::accumulate(first.begin(), first.end(), 0.0);
}

}  // namespace

void add_class_areas(Evidence& evidence, const ClassTraces& traces) {
  std::vector<Areas> areas;
  Estimate weighted{0, 0};
  for (std::size_t code = 0; code < traces.classes.size(); ++code) {
    const double size = evidence.tally->classes[code].positives();
    if (const auto& trace = traces.classes[code]) {
      areas.push_back(trace->areas);
      if (std::isnan(trace->areas.roc_auc)) continue;
      weighted.numerator += size * trace->areas.roc_auc;
      weighted.denominator += size;
    }
  }
  evidence.areas = mean_areas(areas);
  if (areas.size() < traces.classes.size()) evidence.areas->classes_left_out = true;
  evidence.weighted_auc = weighted.value();
}

Evidence evidence_for(Evaluation& evaluation, const View& view, std::uint32_t model) {
  if (const auto question = binary_question(evaluation, view, model)) {
    Evidence evidence = evidence_of(question->outcomes, view.beta);
    if (question->trace != nullptr) evidence.areas = question->trace->areas;
    evidence.losses = evaluation.cached<question_losses>(model, question->score_class);
    return evidence;
  }
  Evidence evidence{.tally = tally_for(evaluation, view, model), .beta = view.beta};
  const ClassTraces& traces = class_traces_for(evaluation, model);
  if (traces.classes.empty()) return evidence;
  add_class_areas(evidence, traces);
  evidence.losses = evaluation.cached<overall_losses>(model);
  if (evaluation.data().task == Task::multiclass) {
    evidence.hand_till = traces.hand_till;
    evidence.top_k_hits =
        sum_of_first(evaluation.cached<ranks_of_truth>(model), top_k_of(evaluation.data(), view));
  }
  return evidence;
}

Column<ConfusionCell> confusion_for(Evaluation& evaluation, const View& view, std::uint32_t model) {
  if (evaluation.data().task == Task::multiclass) return {evaluation.cached<class_confusion>(model), nullptr};
  const Outcomes of_second = tally_for(evaluation, view, model).classes[1];
  std::vector<ConfusionCell> cells{
      {0, 0, of_second.tn}, {0, 1, of_second.fp}, {1, 0, of_second.fn}, {1, 1, of_second.tp}};
  std::erase_if(cells, [](const ConfusionCell& cell) { return cell.count == 0; });
  return cells;
}

Tally tally_for(Evaluation& evaluation, const View& view, std::uint32_t model) {
  if (evaluation.data().task == Task::multiclass) return evaluation.cached<class_tally>(model);
  if (evaluation.data().task == Task::multilabel) {
    return chosen_threshold(view, model) ? label_tally(evaluation, view, model)
                                         : evaluation.cached<starting_label_tally>(model);
  }
  const BinaryQuestion question = *binary_question(evaluation, view, model);
  return tally_of(question.positive == 0 ? question.outcomes : question.outcomes.swapped());
}

const ClassTraces& class_traces_for(Evaluation& evaluation, std::uint32_t model) {
  return evaluation.cached<class_traces>(model);
}

}  // namespace hitmiss
