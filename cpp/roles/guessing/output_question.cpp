#include <algorithm>

#include "base/order.hpp"
#include "base/text.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {

Attempt<> ask_for_outputs(Profiles unexplained, const Scope& scope, const Settings& settings, Picks& picks) {
  const Profile& truth = *picks.truth.front();
  const auto labels = [&](const Profile& column) {
    return gives_classes(column, truth) && share_most_classes(column, truth);
  };
  // What seems to be worked out from an output may be one itself, as an autoencoder's error is.
  unexplained.append_range(those(picks.free_among(scope.outputs), [](const Profile& column) {
    return column.has(cue::derived) && (column.has(cue::any_score) || column.continuous()) &&
           !column.has(cue::truth);
  }));
  const auto candidates = sorted_by(
      those(
          unexplained,
          [&](const Profile& column) { return !column.numbers.empty() || column.vectors || labels(column); }),
      [&](const Profile* column) {
        if (column->has(cue::feature)) return 3;
        if (doubtful_score(*column) || column->has(cue::score)) return 0;
        return column->fractional || labels(*column) ? 1 : 2;
      });
  if (candidates.empty()) {
    return ask_user({.message = concat("The classes in ", in_quotes(truth.name),
                                       " have nothing to be compared with. Add the file with the "
                                       "truth or the predictions, and open both together."),
                     .option = "--truth-file"});
  }
  const auto option = [&](const Profile* column) { return labels(*column) ? "--predicted" : "--score"; };
  Question question{
      "Which columns hold the model's scores or predicted classes? If none does, add the file with the "
      "predictions.",
      option(candidates.front())};
  for (const Profile* column : std::span(candidates).first(std::min(candidates.size(), most_choices))) {
    question.choices.push_back(choose(settings, labels(*column) ? &Settings::predicted : &Settings::score,
                                      option(column), {column->reference}, column->name));
  }
  (labels(*candidates.front()) ? picks.predicted : picks.scores).push_back(candidates.front());
  return ask_user(std::move(question));
}

}  // namespace hitmiss
