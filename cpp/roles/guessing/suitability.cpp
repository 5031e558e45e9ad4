#include <algorithm>
#include <unordered_set>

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

}  // namespace

Attempt<> check_not_matrix(const Profiles& columns) {
  const Profile& first = *columns.front();
  if (!first.complete || !first.unique() || first.rows > columns.size()) return {};
  std::unordered_set<std::string> classes;
  for (const auto& key : first.keys) classes.insert(class_in(key));
  const auto cells = those(columns, [&](const Profile& column) {
    return &column != &first && column.numeric && !column.fractional && column.least >= 0 &&
           classes.contains(class_in(column.header));
  });
  // One row may be the totals.
  const auto counts = [](const Profile* column) { return column->most > 1; };
  if (cells.size() < 2 || cells.size() + 1 < first.rows || std::ranges::none_of(cells, counts)) return {};
  return refuse(
      {.cause = Cause::unsuitable,
       .message = "This is a confusion matrix, not a table with a row for each case.",
       .remedy =
           "Paste it into \"Type a matrix\", or save it as three columns: actual, predicted and count."});
}

Attempt<> check_not_regression(const Picks& picks, bool judge_whole_numbers) {
  for (const Profile* truth : picks.truth) {
    if (truth->continuous() || (judge_whole_numbers && is_quantity(*truth, picks))) {
      return refuse(
          {.cause = Cause::unsuitable,
           .message = concat(in_quotes(truth->name),
                             " holds continuous values, not classes: this looks like a regression."),
           .column = truth->name,
           .remedy = "If the true classes are in another column, name it with --truth."});
    }
  }
  return {};
}

}  // namespace hitmiss
