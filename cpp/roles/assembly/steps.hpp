#pragma once

#include <span>
#include <vector>

#include "roles/assembly/classes.hpp"
#include "roles/assembly/draft.hpp"
#include "roles/assembly/join.hpp"

// The steps of assemble. They read the settings from the dataset, and add their notes to it.

namespace hitmiss {

/// Asks for the encoding where a file's code page was guessed, and it and another file each have a letter
/// that the other lacks. A wrong guess only misspells one file, but it parts the ids and labels of two.
Attempt<> check_code_pages(std::span<const ReadFile> files, const Settings& settings);

/// Joins the files into a sheet for each file that has a truth, and fills in the dataset's origins.
Attempt<std::vector<Sheet>> make_sheets(std::span<const ReadFile> files, const Picks& picks, Dataset& data);

/// Adds the outputs in a column whose cells hold labels with their scores.
Attempt<> unpack_scored_cells(const Profile& source, const KeyColumn& cells, Sheet& sheet);

/// Turns lists of labels, the truth's first, into a column of flags for each label.
Attempt<> expand_lists(const Profiles& sources, std::span<const KeyColumn> lists, std::string_view separator,
                       Sheet& sheet);
/// Sorts the outputs of multi-label data by label. One-hot data becomes one column of classes.
Attempt<> arrange_labels(Sheet& sheet);

/// Reads predicted labels in the truth's terms, as the settings say. Asks where -1 may mark outliers.
Attempt<> relabel_predictions(Sheet& sheet, const Settings& settings);
/// Tells of a model that predicts none of the true classes.
void note_no_shared_class(const Draft& draft, const Classes& classes, Dataset& data);

/// Gathers per-class columns into one Scores for each model, and reads classes from their headers.
Attempt<> arrange_scores(Sheet& sheet, const std::vector<std::string>& classes, const Settings& settings);

/// Leaves out the scores that say nothing that others don't: a logit and its probability are one model.
std::vector<Scores> without_restatements(std::vector<Scores> sets);
/// Pairs predicted labels with their scores, and splits stacked models.
Attempt<std::vector<Draft>> draft_models(const Sheet& sheet, Dataset& data);
/// Makes the models' names differ, by their files' names where that serves.
void name_apart(std::span<Draft> drafts, const Dataset& data);
/// Says in the dataset why the models' rows can't be paired, if they can't.
void check_pairing(Dataset& data);

/// Leaves out each model's incomplete rows, and models without any rows. Returns which labels are missing.
Attempt<LabelRules> leave_out_missing(std::vector<Draft>& drafts, Dataset& data);

/// A model with the draft's name and rows, and no targets yet.
Model model_without_targets(const Draft& draft);
/// Gives each draft's scores their class and scale, settles the positive class, and adds the models.
Attempt<> settle_models(std::vector<Draft> drafts, Classes& classes, Dataset& data);
/// The same for multi-label data, whose labels are the dataset's classes already.
Attempt<> settle_label_models(std::span<const Draft> drafts, Dataset& data);

}  // namespace hitmiss
