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

Attempt<> check_not_by_class(const Profiles& columns, const Picks& picks) {
  if (picks.predicted.size() != 1 || picks.scores.empty() || !picks.model_columns.empty()) return {};
  const Profile& label = *picks.predicted.front();
  for (const Profile* id : picks.free_among(in_file(columns, label.place.file))) {
    if (!id->has(cue::id) || !id->identifies() || id->distinct < 10 || id->distinct * 3 > id->rows * 2 ||
        !jointly_unique({id, &label}))
      continue;
    return refuse(
        {.cause = Cause::unsuitable,
         .message = concat("Each ", in_quotes(id->name), " has a row for each class in ",
                           in_quotes(label.name), ", so these rows are not cases."),
         .remedy = "Pivot the table to one row for each case, with a column for each class's score."});
  }
  return {};
}

std::optional<Note> note_unread_scores(const Profiles& columns, const Picks& picks) {
  const auto unread = those(picks.free_among(columns), [](const Profile& column) {
    return column.has(cue::any_score) && column.heading.stem.empty() && column.numbers.empty() &&
           column.categorical() && column.distinct * 2 > column.rows &&
           column.keys.front().find_first_of("0123456789") != std::string::npos;
  });
  if (!picks.scores.empty() || unread.empty()) return std::nullopt;
  return Note{"unused-score", concat(quoted_list(names_of(unread)),
                                     " is not used: its cells are neither numbers nor lists of numbers.")};
}

std::optional<Note> note_doubtful_header(const Profiles& file, const Settings& settings) {
  DialectChoice dialect = settings.dialect.value_or(DialectChoice{});
  // Among many rare labels, it is no surprise that those of the first row never come again.
  const auto could_be_label = [&](const Profile* column) {
    const auto named = [&](const auto& names) {
      return names && std::ranges::contains(*names, column->header);
    };
    return !column->header.empty() && column->heading.cues == 0 && column->numbers.empty() &&
           column->keys.size() * 4 >= column->rows && !named(settings.truth) && !named(settings.predicted);
  };
  if (dialect.header || !std::ranges::all_of(file, could_be_label)) return std::nullopt;
  dialect.header = false;
  Choice fix{"It is a row", "--header no", settings};
  fix.settings.dialect = dialect;
  return Note{
      "doubtful-header",
      concat("The line with ", quoted_list(names_of(file)), " was taken for the header, not for a row."),
      std::move(fix)};
}

Attempt<> check_not_regression(const Picks& picks, bool judge_whole_numbers) {
  for (const Profile* truth : picks.truth) {
    if (truth->continuous() || (judge_whole_numbers && is_quantity(*truth, picks))) {
      return refuse(
          {.cause = Cause::unsuitable,
           .message = concat(in_quotes(truth->name),
                             " holds continuous values, not classes: this looks like a regression."),
           .remedy = "If the true classes are in another column, name it with --truth."});
    }
  }
  return {};
}

}  // namespace hitmiss
