#include <algorithm>

#include "roles/guessing/steps.hpp"
#include "roles/names/class_finder.hpp"

namespace hitmiss {
namespace {

bool could_be_flag_of_truth(const Profile& column) { return column.flags() && !column.has(cue::any_output); }

bool could_answer_flag(const Profile& column, const Scope& scope) {
  if (column.numbers.empty() && !column.flags()) return false;
  return column.has(cue::any_output) || (scope.apart && !column.identifies());
}

/// What tells one label's column from another's: "cat" of "true_cat".
std::string label_of(const Profile& column) {
  if (column.header.empty()) return "column";
  std::span words(column.heading.words);
  const auto says_truth = [](const HeaderWord& word) { return (word.cues & (cue::truth | cue::label)) != 0; };
  while (words.size() > 1 && says_truth(words.front())) words = words.subspan(1);
  while (words.size() > 1 && says_truth(words.back())) words = words.first(words.size() - 1);
  return squash(words);
}

/// Outputs whose headers name labels, and the labels that they name.
struct Answers {
  Profiles outputs;
  Profiles labels;
};

Answers answers_to(const Profiles& labels, const Profiles& outputs) {
  std::vector<std::string> names;
  for (const Profile* column : labels) names.push_back(label_of(*column));
  const ClassFinder finder(std::move(names));
  Answers answers;
  for (const Profile* column : outputs) {
    const auto mentions = finder.mentions(column->header, column->heading);
    if (mentions.empty()) continue;
    answers.outputs.push_back(column);
    answers.labels.push_back(labels[mentions.front().label]);
  }
  sort_by_place(answers.labels);
  return answers;
}

/// Whether the columns are one truth, written once for each model. In a few rows, labels may agree by chance.
bool copies_of_one_truth(const Profiles& labels) {
  const Profile& first = *labels.front();
  const auto copy = [&](const Profile* column) { return agreement(*column, first) == 1; };
  return first.keys.size() > 1 && std::ranges::all_of(labels, copy) &&
         (first.has(cue::model | cue::model_name) || std::ranges::min(first.class_sizes()) >= 5);
}

bool one_hot(const Profiles& flags) {
  for (std::size_t row = 0; row < flags.front()->rows; ++row) {
    const auto set = std::ranges::count_if(flags, [&](const Profile* flag) {
      return flag->codes[row] != Profile::no_code && polarity_of(flag->keys[flag->codes[row]]) == true;
    });
    if (set != 1) return false;
  }
  return true;
}

}  // namespace

bool pick_label_columns(const Scope& scope, Picks& picks) {
  const auto free = picks.free_among(scope.truth);
  const auto flags = those(free, could_be_flag_of_truth);
  if (flags.size() < 2) return false;
  Profiles outputs = picks.outputs();
  if (outputs.empty()) {
    outputs = those(scope.outputs, [&](const Profile& column) { return could_answer_flag(column, scope); });
  }

  const Answers answers = answers_to(flags, outputs);
  Profiles labels = answers.labels;
  if (labels.size() < 2) {
    // Without names in common, the structure must speak: a file of nothing but flags, or one-hot truth.
    const bool only_flags =
        scope.apart && flags.size() + 1 >= free.size() && outputs.size() % flags.size() == 0;
    labels = only_flags ? flags
                        : those(flags, [](const Profile& flag) { return flag.has(cue::truth | cue::label); });
    if (labels.size() < 2 || outputs.empty() ||
        !(only_flags || (labels.front()->rows >= 3 && one_hot(labels)))) {
      return false;
    }
  } else {
    // Flags beside a plain truth, or that both files share, are features. So are models' labels beside
    // scores.
    const auto plain_truth = [&](const Profile* column) {
      return column->categorical() && column->heading.only(cue::truth | cue::label) &&
             !std::ranges::contains(labels, column);
    };
    const auto cued = [](const Profile& column) { return column.has(cue::any_output); };
    const auto bare = [&](const Profile* column) { return column->flags() && !cued(*column); };
    if (!those(outputs, cued).empty() && std::ranges::all_of(answers.outputs, bare)) return false;
    if (std::ranges::any_of(free, plain_truth) || those(labels, named_as_output).size() == labels.size())
      return false;
  }
  // Labels such as "C" and "C++" have the same words, but the very same header in both files is enough.
  if (scope.apart) {
    TextIndex headers;
    for (const Profile* column : outputs) headers.add(column->name);
    labels.append_range(those(flags, [&](const Profile& flag) { return headers.contains(flag.header); }));
    sort_by_place(labels);
  }
  if (copies_of_one_truth(labels)) return false;
  picks.truth = labels;
  return true;
}

Attempt<> pick_label_outputs(const Scope& scope, Picks& picks) {
  const auto free = picks.free_among(scope.outputs);
  const auto outputs = those(free, [&](const Profile& column) { return could_answer_flag(column, scope); });
  auto [answers, answered] = answers_to(picks.truth, outputs);
  if (answered.size() < picks.truth.size()) {
    answers = those(free, [&](const Profile& column) {
      return named_as_output(column) || (scope.apart && could_answer_flag(column, scope));
    });
  }
  // A rare label's scores may all be 0 in the sample, so like columns are decided together.
  const auto pattern = [](const Profile& column) {
    return std::pair(column.place.file, column.heading.cues & cue::any_output);
  };
  std::vector<std::pair<std::uint32_t, Cues>> scored;
  for (const Profile* column : answers) {
    if (column->fractional && !std::ranges::contains(scored, pattern(*column)))
      scored.push_back(pattern(*column));
  }
  for (const Profile* column : answers) {
    const bool score = column->vectors || column->scored || column->has(cue::any_score) ||
                       std::ranges::contains(scored, pattern(*column));
    (score ? picks.scores : picks.predicted).push_back(column);
  }
  if (picks.has_outputs()) return {};
  return ask_user(
      {.message = "Which columns hold the predictions or scores for these labels?", .option = "--predicted"});
}

}  // namespace hitmiss
