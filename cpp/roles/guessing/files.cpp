#include <algorithm>

#include "base/order.hpp"
#include "base/text.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/references.hpp"

namespace hitmiss {
namespace {

Profiles columns_of(const std::vector<Profile>& file) {
  Profiles columns;
  for (const auto& column : file) columns.push_back(&column);
  return columns;
}

/// Whether a file could be evaluated by itself.
bool self_contained(const std::vector<Profile>& file, const Profiles& given_truth, const Settings& settings) {
  const Scope scope{columns_of(file), columns_of(file)};
  Picks picks{.truth = given_truth};
  if (given_truth.empty() ? pick_label_columns(scope, picks) : given_truth.size() > 1)
    return picks.truth.front()->has(cue::truth) || std::ranges::any_of(file, named_as_output);
  if ((given_truth.empty() && !pick_truth(scope, settings, picks)) || !pick_outputs(scope, settings, picks))
    return false;
  const auto sure = [](const Profile* column) { return named_as_output(*column) || column->header.empty(); };
  return std::ranges::any_of(picks.predicted, sure) || std::ranges::any_of(picks.scores, sure) ||
         picks.truth.front()->has(cue::truth);
}

/// How much a file's name and columns speak for its holding the truth.
int points_as_truth(const Sample& sample, const std::vector<Profile>& columns) {
  const Heading name = read_heading(file_title(sample.file_name));
  const auto any = [&](auto test) { return std::ranges::any_of(columns, test); };
  int points = 0;
  if (name.has(cue::any_output | cue::output_file | cue::model | cue::model_name)) {
    points -= 3;
  } else if (name.has(cue::truth)) {
    points += 3;
  } else if (name.has(cue::label | cue::truth_file)) {
    points += 1;
  }
  if (any([](const Profile& column) { return column.has(cue::truth) && column.categorical(); })) points += 4;
  if (any(named_as_output)) points -= 4;
  if (!any([](const Profile& column) { return column.categorical() && !column.identifies(); })) points -= 10;
  return points;
}

/// The columns of these names, in every file that has one.
Profiles columns_named(const ColumnIndex& index, const Plan& plan,
                       const std::optional<std::vector<std::string>>& references) {
  Profiles columns;
  for (const auto& reference : references.value_or(std::vector<std::string>{})) {
    for (const auto place : index.find(reference).value_or(std::vector<ColumnPlace>{}))
      columns.push_back(&plan.files[place.file][place.index]);
  }
  return columns;
}

}  // namespace

Attempt<std::optional<std::uint32_t>> find_truth_file(std::span<const Sample> samples, const Plan& plan,
                                                      const Settings& settings) {
  if (samples.size() == 1) return std::nullopt;
  const ColumnIndex index(samples);
  const auto truth = columns_named(index, plan, settings.truth);
  std::vector<std::uint32_t> candidates;
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    if (truth.empty() || !in_file(truth, file).empty()) candidates.push_back(file);
  }
  if (candidates.size() == 1) return candidates.front();
  if (settings.truth_file) {
    if (const auto file = find_file(samples, *settings.truth_file)) return file;
    return refuse(Cause::bad_setting,
                  concat("The truth file ", in_quotes(*settings.truth_file), " is not among the files."));
  }

  auto outputs = columns_named(index, plan, settings.predicted);
  outputs.append_range(columns_named(index, plan, settings.score));
  const auto holds_both = [&](std::uint32_t file) {
    // In truth.csv, a label called "tree" is no model.
    const auto cued = [](const Profile& column) { return column.has(cue::any_output); };
    const bool called_truth =
        read_heading(file_title(samples[file].file_name)).only(cue::truth | cue::label | cue::truth_file);
    if (outputs.empty() && called_truth && std::ranges::none_of(plan.files[file], cued)) return false;
    if (truth.empty() || outputs.empty())
      return self_contained(plan.files[file], in_file(truth, file), settings);
    return !Picks{.truth = truth}.free_among(in_file(outputs, file)).empty();
  };
  if (std::ranges::all_of(candidates, holds_both)) return std::nullopt;

  const auto points = [&](std::uint32_t file) { return points_as_truth(samples[file], plan.files[file]); };
  candidates = sorted_by(candidates, [&](std::uint32_t file) { return -points(file); });
  if (points(candidates[0]) > points(candidates[1])) return candidates.front();
  Question question{
      .message = "Which file holds the true classes? If none does, add the file with the truth.",
      .option = "--truth-file"};
  for (const auto file : std::span(candidates).first(std::min(candidates.size(), most_choices))) {
    question.choices.push_back(choose(settings, &Settings::truth_file, "--truth-file",
                                      file_reference(samples, file), samples[file].file_name));
  }
  return ask_user(std::move(question));
}

}  // namespace hitmiss
