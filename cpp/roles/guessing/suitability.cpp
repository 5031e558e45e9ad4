#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// Whole numbers, such as prices or ages, that a prediction comes close to but seldom hits.
bool is_quantity(const Profile& truth, const Picks& picks) {
  if (!truth.numeric || truth.keys.size() <= 2) return false;
  if (picks.predicted.empty()) {
    const auto estimate = [&](const Profile* score) {
      return !score->vectors && !score->in_unit_range() && !score->has(cue::any_score);
    };
    return !picks.scores.empty() && picks.scores.size() < truth.keys.size() &&
           std::ranges::all_of(picks.scores, estimate);
  }
  const Profile& predicted = *picks.predicted.front();
  return truth.keys.size() >= 20 && !predicted.numbers.empty() && agreement(truth, predicted) < 0.2 &&
         correlation(truth.numbers, predicted.numbers) > 0.7;
}

/// "cat" of "Actual cat" and of "Predicted cat".
std::string class_in(std::string_view text) {
  const auto stem = read_heading(text).stem;
  return stem.empty() ? label_key(text) : stem;
}

/// A row and a column for each class, with counts in the cells.
bool is_matrix(const Profiles& columns) {
  const Profile& first = *columns.front();
  if (!first.complete || !first.unique() || first.rows > columns.size()) return false;
  TextIndex classes;
  for (const auto& key : first.keys) classes.add(class_in(key));
  const auto cells = those(columns, [&](const Profile& column) {
    return &column != &first && column.numeric && !column.fractional && column.least >= 0 &&
           classes.contains(class_in(column.header));
  });
  // One row may be the totals.
  const auto counts = [](const Profile* column) { return column->most > 1; };
  return cells.size() >= 2 && cells.size() + 1 >= first.rows && std::ranges::any_of(cells, counts);
}

/// A classification report, a leaderboard, or the points of a curve.
bool holds_figures(const Profiles& columns) {
  constexpr std::array<std::string_view, 9> figures{
      "accuracy", "auc", "f1score", "fpr", "precision", "recall", "sensitivity", "specificity", "tpr"};
  const auto named = those(columns, [&](const Profile& column) {
    return column.fractional && std::ranges::contains(figures, squash(column.heading.words));
  });
  return named.size() >= 2 && named.size() * 3 >= columns.size() &&
         std::ranges::none_of(columns, [](const Profile* column) {
           return column->has(cue::truth) || named_as_output(*column);
         });
}

/// Whether the first column of a wide, short table holds the headers.
bool lies_on_its_side(const Profile& first, std::size_t columns) {
  if (!first.complete || !first.unique() || columns < 8 || first.rows >= columns) return false;
  const auto role_of = [](const Heading& heading) { return heading.only(cue::any_role) ? heading.cues : 0; };
  Cues in_cells = 0;
  for (const auto& key : first.keys) in_cells |= role_of(read_heading(key));
  return (in_cells & cue::any_output) != 0 &&
         ((in_cells | role_of(first.heading)) & (cue::truth | cue::label)) != 0;
}

}  // namespace

Attempt<> check_has_cases(const Profiles& columns) {
  if (is_matrix(columns)) {
    return refuse(
        Cause::unsuitable, "This is a confusion matrix, not a table with a row for each case.",
        "Paste it into \"Type a matrix\", or save it as three columns: actual, predicted and count.");
  }
  if (holds_figures(columns)) {
    return refuse(Cause::unsuitable,
                  "This table holds the figures of an evaluation, not a row for each case.",
                  "Export the true labels and predictions that they were worked out from.");
  }
  if (lies_on_its_side(*columns.front(), columns.size())) {
    return refuse(Cause::unsuitable,
                  "The truth and the predictions are rows here, and the cases are columns.",
                  "Transpose the table, so that each case is a row.");
  }
  return {};
}

Attempt<> check_not_by_class(const Profiles& columns, const Picks& picks) {
  if (picks.predicted.size() != 1 || picks.scores.empty() || !picks.model_columns.empty()) return {};
  const Profile& label = *picks.predicted.front();
  for (const Profile* id : picks.free_among(in_file(columns, label.place.file))) {
    if (!id->has(cue::id) || !id->identifies() || id->distinct < 10 || id->distinct * 3 > id->rows * 2 ||
        !jointly_unique({id, &label}))
      continue;
    return refuse(Cause::unsuitable,
                  concat("Each ", in_quotes(id->name), " has a row for each class in ", in_quotes(label.name),
                         ", so these rows are not cases."),
                  "Pivot the table to one row for each case, with a column for each class's score.");
  }
  return {};
}

Attempt<> check_not_regression(const Picks& picks, bool judge_whole_numbers) {
  for (const Profile* truth : picks.truth) {
    if (truth->continuous() || (judge_whole_numbers && is_quantity(*truth, picks))) {
      return refuse(Cause::unsuitable,
                    concat(in_quotes(truth->name),
                           " holds continuous values, not classes: this looks like a regression."),
                    "If the true classes are in another column, name it with --truth.");
    }
  }
  return {};
}

}  // namespace hitmiss
