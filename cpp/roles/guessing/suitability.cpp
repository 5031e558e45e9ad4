#include <algorithm>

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

/// A row and a column for each class, with whole numbers in the cells.
bool is_matrix(const Profile& truth, const Picks& picks) {
  const auto counts = [&](const Profile* column) {
    return !column->fractional && std::ranges::contains(truth.keys, label_key(column->header));
  };
  return truth.unique() && picks.scores.size() >= 2 && std::ranges::all_of(picks.scores, counts);
}

}  // namespace

Attempt<> check_suitable(const Picks& picks, const Settings& settings) {
  for (const Profile* truth : picks.truth) {
    if (truth->continuous() || (!settings.truth && is_quantity(*truth, picks))) {
      return refuse(
          {.cause = Cause::unsuitable,
           .message = concat(in_quotes(truth->name),
                             " holds continuous values, not classes: this looks like a regression."),
           .column = truth->name,
           .remedy = "If the true classes are in another column, name it with --truth."});
    }
    if (!settings.score && is_matrix(*truth, picks)) {
      return refuse({.cause = Cause::unsuitable,
                     .message = "This is a confusion matrix, not a table with a row for each case.",
                     .remedy = "Paste it into \"Type a matrix\", or save it as three columns: actual, "
                               "predicted and count."});
    }
  }
  return {};
}

}  // namespace hitmiss
