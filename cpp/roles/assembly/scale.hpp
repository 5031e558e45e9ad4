#pragma once

#include <span>

#include "roles/assembly/draft.hpp"

namespace hitmiss {

/// The units of a draft's scores as the file has them. Refuses declared probabilities outside 0 to 1, and
/// notes probabilities that are not what they claim to be.
Attempt<Scale> scale_of(const Draft& draft, bool one_for_each_class, Dataset& data);

/// A confidence between 0 and 1, also where the file has it in percent; no column if it is neither.
Column<double> as_confidence(const Numbers& column);
/// The confidence c where `label` is predicted, and 1 - c elsewhere.
Column<double> probability_of(ClassCode label, std::span<const double> confidence,
                              std::span<const ClassCode> predicted);

Column<double> difference(std::span<const double> first, std::span<const double> second);
/// Absent columns stay absent.
std::vector<Column<double>> log_softmax(std::span<const Column<double>> logits);

}  // namespace hitmiss
