#pragma once

#include <span>
#include <vector>

#include "evaluation/binary_question.hpp"
#include "metrics/evidence.hpp"

/// From a model to the registry's metrics: give the evidence to `figures_of` or `Metric::value`.
namespace hitmiss {

/// For the view's two-class question if there is one, and otherwise for all classes or labels.
Evidence evidence_for(Evaluation& evaluation, const View& view, std::uint32_t model);

/// The same from some of the model's rows, with the thresholds that hold for all of them.
Evidence evidence_for_rows(Evaluation& evaluation, const View& view, std::uint32_t model,
                           std::span<const std::uint32_t> rows);

/// What a model would do that always answers the most frequent class, with a constant score.
struct BaselineEvidence {
  /// Absent in multi-label data, where each label gets its own most frequent answer, and for "the rest".
  std::optional<ClassCode> answer;
  Evidence evidence;
};
BaselineEvidence baseline_for(Evaluation& evaluation, const View& view, std::uint32_t model);

/// The confusion matrix of binary or many-class data, as `predicted_classes` has it.
Column<ConfusionCell> confusion_for(Evaluation& evaluation, const View& view, std::uint32_t model);

}  // namespace hitmiss
