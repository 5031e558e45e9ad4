#pragma once

#include <vector>

#include "roles/assembly/classes.hpp"
#include "roles/assembly/draft.hpp"

namespace hitmiss {

/// What a lone score in binary data stands for.
struct ScoreMeaning {
  bool confidence = false;  // of the predicted class, whichever that is
  ClassCode score_class = 1;
};

/// From the settings, the header, agreement with the predicted labels, convention or the positive class, in
/// that order; else a question. The truth plays no part.
Attempt<ScoreMeaning> meaning_of(const Scores& score, std::span<const ClassCode> predicted,
                                 const Classes& classes, const Settings& settings);

/// The class of each per-class column: from the headers, else from the predicted labels, else by position.
/// The truth may confirm the positions, with a note, but never chooses another order.
Attempt<std::vector<ClassCode>> classes_of(const Scores& scores, const Predictions& labels,
                                           const Classes& classes, Dataset& data);

}  // namespace hitmiss
