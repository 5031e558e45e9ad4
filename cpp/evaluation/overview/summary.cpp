#include "evaluation/overview/summary.hpp"

#include <algorithm>
#include <cmath>

#include "evaluation/overview/baseline.hpp"
#include "evaluation/overview/score_audit.hpp"
#include "metrics/histogram.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_classes_in_matrix = 1000;
constexpr std::size_t most_confused_pairs = 20;

std::vector<std::vector<double>> dense_matrix(std::span<const ConfusionCell> cells, std::size_t classes) {
  std::vector matrix(classes, std::vector<double>(classes));
  for (const auto& cell : cells) matrix[cell.actual][cell.predicted] = cell.count;
  return matrix;
}

std::vector<ConfusionCell> most_confused(Evaluation& evaluation, std::uint32_t model) {
  std::vector<ConfusionCell> largest;
  for (const auto& cell : confusion_for(evaluation, {}, model)) {
    if (cell.actual == cell.predicted) continue;
    largest.insert(std::ranges::upper_bound(largest, cell.count, std::greater(), &ConfusionCell::count),
                   cell);
    if (largest.size() > most_confused_pairs) largest.pop_back();
  }
  return largest;
}

ScoreSummary score_summary(const BinaryQuestion& question, bool chosen) {
  auto range = shown_range(*question.ranking, question.scale);
  if (std::isfinite(question.start.threshold)) {
    range = {std::min(range[0], question.start.threshold), std::max(range[1], question.start.threshold)};
  }
  return {.reversed = question.reversed,
          .scale = question.scale,
          .range = range,
          .threshold = question.threshold,
          .chosen = chosen,
          .start = question.start};
}

void describe_question(ModelSummary& summary, const Dataset& data, const BinaryQuestion& question,
                       bool chosen) {
  summary.basis = question.basis;
  summary.outcomes = question.outcomes;
  if (!question.ranking) return;
  summary.thresholds = question.trace->best;
  summary.score = score_summary(question, chosen);
  summary.score->score_class = data.classes[question.score_class];
}

/// One threshold serves all labels. Until it is chosen, the first label with scores stands for their starts.
void describe_labels(ModelSummary& summary, Evaluation& evaluation, const View& view, std::uint32_t model) {
  for (std::size_t label = 0; label < evaluation.data().classes.size(); ++label) {
    const BinaryQuestion question = question_for(evaluation, view, model, static_cast<ClassCode>(label));
    if (question.basis == Basis::threshold) summary.basis = Basis::threshold;
    if (!question.ranking) continue;
    const ScoreSummary score = score_summary(question, chosen_threshold(view, model).has_value());
    if (!summary.score) summary.score = score;
    auto& range = summary.score->range;
    range = {std::min(range[0], score.range[0]), std::max(range[1], score.range[1])};
  }
}

ModelSummary model_summary(Evaluation& evaluation, const View& view, std::uint32_t index) {
  const Dataset& data = evaluation.data();
  const Model& model = data.models[index];
  const Sampling sampling = sampling_of(data, view);
  const Evidence evidence = evidence_for(evaluation, view, index);
  const BaselineEvidence baseline = baseline_for(evaluation, view, index);
  const auto question = binary_question(evaluation, view, index);
  const auto any_target_has = [&](auto column) {
    return std::ranges::any_of(model.targets,
                               [&](const Predictions& target) { return !(target.*column).empty(); });
  };

  ModelSummary summary{.name = model.name,
                       .rows = static_cast<std::uint32_t>(model.size()),
                       .total = evidence.tally->total,
                       .metrics = figures_of(evidence, sampling),
                       .has_labels = any_target_has(&Predictions::predicted),
                       .has_scores = any_target_has(&Predictions::scores),
                       .has_confidence = any_target_has(&Predictions::confidence),
                       .report = class_report(question ? tally_for(evaluation, view, index) : *evidence.tally,
                                              class_traces_for(evaluation, index), sampling),
                       .baseline = {.metrics = figures_of(baseline.evidence, sampling)}};
  if (baseline.answer) summary.baseline.answer = data.classes[*baseline.answer];
  if (data.task != Task::multilabel && data.classes.size() <= most_classes_in_matrix) {
    summary.confusion = dense_matrix(confusion_for(evaluation, view, index), data.classes.size());
  }
  if (data.task == Task::multiclass) summary.most_confused = evaluation.cached<most_confused>(index);

  if (question) {
    describe_question(summary, data, *question, chosen_threshold(view, index).has_value());
  } else if (data.task == Task::multilabel) {
    describe_labels(summary, evaluation, view, index);
  } else if (!summary.has_labels) {
    summary.basis = Basis::highest_score;
  }
  return summary;
}

}  // namespace

Result<Summary> summary(Evaluation& evaluation, const View& view) {
  const Dataset& data = evaluation.data();
  return check_view(data, view).transform([&] {
    Summary summary{.task = data.task,
                    .rows = {data.rows_read, data.rows_used},
                    .classes = data.classes,
                    .positive_index = positive_class(data, view),
                    .weighting = data.weighting,
                    .beta = view.beta,
                    .notes = data.notes};
    if (summary.positive_index) summary.positive = data.classes[*summary.positive_index];
    if (data.task == Task::multiclass) summary.top_k = top_k_of(data, view);
    for (std::uint32_t model = 0; model < data.models.size(); ++model) {
      summary.models.push_back(model_summary(evaluation, view, model));
    }
    const auto& findings = evaluation.cached<audit_scores>();
    summary.notes.insert(summary.notes.end(), findings.begin(), findings.end());
    return summary;
  });
}

}  // namespace hitmiss
