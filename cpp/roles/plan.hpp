#pragma once

#include <vector>

#include "roles/profile.hpp"

namespace hitmiss {

/// The columns in each role, in the order of files and columns. Models are formed from these alone, so the
/// same picks give the same dataset whether they were guessed or given.
struct Picks {
  Profiles truth;
  Profiles predicted;
  Profiles scores;
  Profiles ids;
  Profiles weights;  // or counts; at most one in each file
  Weighting weighting = Weighting::none;
  Profiles model_columns;  // at most one in each file

  [[nodiscard]] bool has_outputs() const { return !predicted.empty() || !scores.empty(); }

  /// Every picked column with its role.
  [[nodiscard]] std::vector<std::pair<const Profile*, Role>> roles() const;
  /// The predicted labels, then the scores.
  [[nodiscard]] Profiles outputs() const;
  /// Those of `columns` that have no role yet.
  [[nodiscard]] Profiles free_among(const Profiles& columns) const;
};

/// What guess_roles hands on to assemble.
struct Plan {
  std::vector<std::vector<Profile>> files;
  Picks picks;  // points into `files`
  std::vector<Note> notes;
};

}  // namespace hitmiss
