#pragma once

#include <vector>

#include "evaluation/evaluation.hpp"

namespace hitmiss {

/// What looks wrong with the models' answers, whatever the view: reversed-scores, two-valued-scores,
/// constant-scores, labels-disagree-with-scores and perfect-score. Nothing is changed; a clean file has none.
std::vector<Note> audit_scores(Evaluation& evaluation);

}  // namespace hitmiss
