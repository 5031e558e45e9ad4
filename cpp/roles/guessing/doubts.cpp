#include <algorithm>

#include "base/text.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

using Notes = std::vector<Note>;

/// Columns that look like further labels of multi-label data, but have no output.
void note_unused_labels(const Profiles& free, const Picks& picks, Notes& notes) {
  const auto file = picks.truth.front()->place.file;
  const bool only_truth = in_file(picks.outputs(), file).empty();
  const auto unused = those(in_file(free, file), [&](const Profile& column) {
    return column.flags() && !column.has(cue::any_output) && (only_truth || column.has(cue::truth));
  });
  if (in_file(picks.truth, file).size() < 2 || unused.empty()) return;
  notes.push_back({"unused-labels", concat("No output bears the name of ", quoted_list(names_of(unused)),
                                           ", so the figures are for the other labels.")});
}

/// Among many rare labels, it is no surprise that those of the first row never come again.
void note_doubtful_header(const Profiles& file, const Settings& settings, Notes& notes) {
  const auto could_be_label = [&](const Profile* column) {
    const auto named = [&](const auto& names) {
      return names && std::ranges::contains(*names, column->header);
    };
    return !column->header.empty() && column->heading.cues == 0 && column->numbers.empty() &&
           column->keys.size() * 4 >= column->rows && !named(settings.truth) && !named(settings.predicted);
  };
  if ((settings.dialect && settings.dialect->header) || !std::ranges::all_of(file, could_be_label)) return;
  Choice fix{"It is a row", "--header no", settings};
  if (!settings.dialect) fix.settings.dialect.emplace();
  fix.settings.dialect->header = false;
  notes.push_back(
      {"doubtful-header",
       concat("The line with ", quoted_list(names_of(file)), " was taken for the header, not for a row."),
       std::move(fix)});
}

void note_unread_scores(const Profiles& free, const Picks& picks, Notes& notes) {
  const auto unread = those(free, [](const Profile& column) {
    return column.has(cue::any_score) && column.heading.stem.empty() && column.numbers.empty() &&
           column.categorical() && column.distinct * 2 > column.rows &&
           column.keys.front().find_first_of("0123456789") != std::string::npos;
  });
  if (!picks.scores.empty() || unread.empty()) return;
  notes.push_back(
      {"unused-score", concat(quoted_list(names_of(unread)),
                              " is not used: its cells are neither numbers nor lists of numbers.")});
}

/// Columns that are called scores, but were taken for features.
void note_features(const Profiles& free, const Picks& picks, const Settings& settings, Notes& notes) {
  const Profile& truth = *picks.truth.front();
  const auto features = those(free, [](const Profile& column) {
    return vague_score(column) && named_as_output(column) && !loosely_named(column);
  });
  if (features.empty() || picks.truth.size() > 1) return;
  notes.push_back(
      {"unused-score", concat("Taken to describe the cases, not to predict ", in_quotes(truth.name), ": ",
                              quoted_list(names_of(features)), '.')});
  if (truth.keys.size() > 2) return;  // one score is no model of many classes
  Profiles scores = picks.scores;
  scores.append_range(features);
  Choice& fix = notes.back().fix.emplace(
      choose(settings, &Settings::score, "--score", references_of(scores), "Evaluate it too"));
  for (const auto& labels : fix.settings.predicted.emplace(references_of(picks.predicted)))
    fix.option += concat(' ', option_text("--predicted", labels));
}

/// A measurement that is the score only for want of another.
void note_assumed_score(const Picks& picks, Notes& notes) {
  if (picks.outputs().size() != 1 || picks.scores.empty()) return;
  const Profile& score = *picks.scores.front();
  const Profile& truth = *picks.truth.front();
  if (score.heading.stem.empty() || all_digits(score.heading.stem) || score.place.file != truth.place.file ||
      score.has(cue::any_output | cue::marker | cue::model | cue::model_name) ||
      could_be_output(score, truth))
    return;
  notes.push_back(
      {"assumed-score",
       concat(in_quotes(score.name), " is taken for the score, as the only measurement beside ",
              in_quotes(truth.name), ". If a model's predictions are in another file, open both together.")});
}

void note_training_rows(const Profiles& free, Notes& notes) {
  const auto splits = those(free, [](const Profile& column) {
    const TextIndex& keys = column.key_index;
    const auto holds = [&](std::string_view key) { return keys.contains(key); };
    return keys.size() <= 4 && (holds("train") || holds("training")) &&
           (holds("test") || holds("testing") || holds("val") || holds("valid") || holds("validation"));
  });
  if (splits.empty()) return;
  notes.push_back({"training-rows", concat(in_quotes(splits.front()->name),
                                           " marks some rows as training data, which flatters the figures. "
                                           "Group by it to see the other rows apart.")});
}

}  // namespace

void note_doubts(const Profiles& columns, const Settings& settings, Plan& plan) {
  const Picks& picks = plan.picks;
  const Profiles free = picks.free_among(columns);
  if (!settings.truth) note_unused_labels(free, picks, plan.notes);
  for (std::uint32_t file = 0; file < plan.files.size(); ++file)
    note_doubtful_header(in_file(columns, file), settings, plan.notes);
  note_training_rows(free, plan.notes);
  if (settings.score || settings.predicted) return;
  note_unread_scores(free, picks, plan.notes);
  note_features(free, picks, settings, plan.notes);
  note_assumed_score(picks, plan.notes);
}

}  // namespace hitmiss
