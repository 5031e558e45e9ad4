#pragma once

#include <span>
#include <vector>

#include "roles/asking.hpp"
#include "roles/plan.hpp"
#include "roles/rank.hpp"

// The steps of guess_roles. Each adds to the picks, and leaves its best guess there when it stops to ask.

namespace hitmiss {

/// Where to look for one truth and for the outputs that are judged against it.
struct Scope {
  Profiles truth;
  Profiles outputs;
  bool apart = false;  // the outputs are in other files than the truth
};

/// Takes the columns that the settings name. `truth_file` settles a name that several files have.
Attempt<> take_settings(std::span<const Sample> samples, const Settings& settings,
                        std::optional<std::uint32_t> truth_file, Plan& plan);

/// The file with the truth for all the others; nothing if each file holds its own.
Attempt<std::optional<std::uint32_t>> find_truth_file(std::span<const Sample> samples, const Plan& plan,
                                                      const Settings& settings);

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

/// Picks a truth column for each label, if several have outputs of their own name. Says whether it did.
bool pick_label_columns(const Scope& scope, Picks& picks);
/// Tells of columns that look like further labels, but have no output.
std::optional<Note> note_unused_labels(const Profiles& columns, const Picks& picks);
/// Picks the outputs that go with several truth columns.
Attempt<> pick_label_outputs(const Scope& scope, Picks& picks);

Attempt<> pick_truth(const Scope& scope, const Settings& settings, Picks& picks);
Attempt<> pick_outputs(const Scope& scope, const Settings& settings, Picks& picks);
/// Refuses a confusion matrix: a row and a column for each class, with counts in the cells.
Attempt<> check_not_matrix(const Profiles& columns);
/// Refuses scores that take a row for each case and class.
Attempt<> check_not_by_class(const Profiles& columns, const Picks& picks);
/// Tells of a column of scores that are written in a form that can't be read.
std::optional<Note> note_unread_scores(const Profiles& columns, const Picks& picks);
/// Tells of a header that may as well be the first row.
std::optional<Note> note_doubtful_header(const Profiles& file, const Settings& settings);
/// Refuses a truth that is a quantity and no class. Whole numbers are one only by how the outputs miss them.
Attempt<> check_not_regression(const Picks& picks, bool judge_whole_numbers);

/// Picks the columns that files are joined on, if there are any.
void pick_join_ids(const Profiles& columns, std::uint32_t truth_file, std::size_t files, Picks& picks);
/// Picks the column that names stacked models, and the id that pairs their rows.
Attempt<> pick_stacking(const Profiles& columns, const Settings& settings, Picks& picks);
/// Picks the counts of a count table, and notes a column of weights that goes unused.
Attempt<> pick_counts(const Profiles& columns, const Settings& settings, Plan& plan);

/// Whether no two sampled rows agree in all these columns of one file.
bool jointly_unique(const Profiles& columns);

}  // namespace hitmiss
