#pragma once

#include <span>
#include <vector>

#include "roles/asking.hpp"
#include "roles/guessing/output_names.hpp"
#include "roles/plan.hpp"
#include "roles/relations.hpp"

// The steps of guess_roles. Each adds to the picks, and leaves its best guess there when it stops to ask.

namespace hitmiss {

/// Where to look for one truth and for the outputs that are judged against it.
struct Scope {
  Profiles truth;
  Profiles outputs;
  bool apart = false;  // the outputs are in other files than the truth
};

/// Runs all the steps below.
Attempt<> pick_roles(std::span<const Sample> samples, const Settings& settings, Plan& plan);

/// Takes the columns that the settings name. `truth_file` settles a name that several files have.
Attempt<> take_settings(std::span<const Sample> samples, const Settings& settings,
                        std::optional<std::uint32_t> truth_file, Plan& plan);

/// The file with the truth for all the others; nothing if each file holds its own.
Attempt<std::optional<std::uint32_t>> find_truth_file(std::span<const Sample> samples, const Plan& plan,
                                                      const Settings& settings);

/// Picks a truth column for each label, if several have outputs of their own name. Says whether it did.
bool pick_label_columns(const Scope& scope, Picks& picks);
/// Picks the outputs that go with several truth columns.
Attempt<> pick_label_outputs(const Scope& scope, Picks& picks);

Attempt<> pick_truth(const Scope& scope, const Settings& settings, Picks& picks);
Attempt<> pick_outputs(const Scope& scope, const Settings& settings, Picks& picks);
/// Offers the likeliest of the `unexplained` columns where none was found to be an output.
Attempt<> ask_for_outputs(Profiles unexplained, const Scope& scope, const Settings& settings, Picks& picks);
/// Takes back the outputs that turn out to be about something else than the truth. `in_sets` are the scores
/// that are known to be one of several for a model's classes.
void drop_strays(const Profiles& pool, const Profiles& in_sets, Picks& picks);

/// Refuses a table whose rows are not cases: a confusion matrix, a table of figures, or one on its side.
Attempt<> check_has_cases(const Profiles& columns);
/// Refuses scores that take a row for each case and class.
Attempt<> check_not_by_class(const Profiles& columns, const Picks& picks);
/// Refuses a truth that is a quantity and no class. Whole numbers are one only by how the outputs miss them.
Attempt<> check_not_regression(const Picks& picks, bool judge_whole_numbers);

/// Picks the columns that files are joined on, if there are any.
void pick_join_ids(const Profiles& columns, std::uint32_t truth_file, std::size_t files, Picks& picks);
/// Picks the column that names stacked models, and the id that pairs their rows.
Attempt<> pick_stacking(const Profiles& columns, const Settings& settings, Picks& picks);
/// Picks the counts of a count table, and notes a column of weights that goes unused.
Attempt<> pick_counts(const Profiles& columns, const Settings& settings, Plan& plan);

/// Notes where the picks may not be what the file means.
void note_doubts(const Profiles& columns, const Settings& settings, Plan& plan);

}  // namespace hitmiss
