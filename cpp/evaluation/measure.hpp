#pragma once

#include "evaluation/binary_question.hpp"
#include "metrics/class_scores.hpp"
#include "metrics/evidence.hpp"

/// From a model to the registry's metrics: give the evidence to `figures_of` or `Metric::value`.
namespace hitmiss {

/// For the view's two-class question if there is one, and otherwise for all classes or labels.
Evidence evidence_for(Evaluation& evaluation, const View& view, std::uint32_t model);

/// Adds the means of the classes' areas to evidence whose tally gives the classes' sizes.
void add_class_areas(Evidence& evidence, const ClassTraces& traces);

/// The confusion matrix of binary or many-class data, as `predicted_classes` has it.
Column<ConfusionCell> confusion_for(Evaluation& evaluation, const View& view, std::uint32_t model);

/// Every class or label against the rest, in the dataset's order, whichever the view opens.
Tally tally_for(Evaluation& evaluation, const View& view, std::uint32_t model);

/// Of many classes or labels. Empty without scores, and in binary data.
const ClassTraces& class_traces_for(Evaluation& evaluation, std::uint32_t model);

}  // namespace hitmiss
