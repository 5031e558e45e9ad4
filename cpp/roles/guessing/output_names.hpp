#pragma once

#include "roles/profile.hpp"

// What a column's header says about its being an output, and whether its values bear that out.

namespace hitmiss {

/// Whether a header, with values that fit it, says that a column is a model's output.
bool named_as_output(const Profile& column);
/// Whether the word that marks an output also marks features: estimated_salary, tree_cover, a flag called PR.
bool loosely_named(const Profile& column);
/// The named outputs among `columns`, less the loosely named ones that their values don't bear out.
Profiles named_outputs(const Profiles& columns, const Profile& truth);
/// Whether an output goes with the truth, or the sample can't tell.
bool may_foretell(const Profile& column, const Profile& truth);
/// A score such as credit_score or risk, which may as well be a feature.
bool doubtful_score(const Profile& column);
/// Whether an output holds classes, as the truth does, and not scores.
bool gives_classes(const Profile& column, const Profile& truth);

/// Whether the values could be a model's for this truth. Salaries and volumes are large and never negative.
bool could_be_output(const Profile& column, const Profile& truth);
/// A header that a model's score may have, and a feature too: "score" alone, or "rain_prob".
bool vague_score(const Profile& column);
/// The stems of the headers, apart from empty ones and numbers.
TextIndex stems_of(const Profiles& columns);

}  // namespace hitmiss
