#include <algorithm>

#include "base/text.hpp"
#include "roles/guessing/references.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

Profiles columns_of(const std::vector<Profile>& file) {
  Profiles columns;
  for (const auto& column : file) columns.push_back(&column);
  return columns;
}

/// Whether a file could be evaluated by itself.
bool self_contained(const std::vector<Profile>& file, const Settings& settings) {
  const Scope scope{columns_of(file), columns_of(file)};
  Picks picks;
  if (pick_label_columns(scope, picks)) return true;
  if (!pick_truth(scope, settings, picks) || !pick_outputs(scope, settings, picks)) return false;
  const auto sure = [](const Profile* column) { return named_as_output(*column) || column->header.empty(); };
  return std::ranges::any_of(picks.predicted, sure) || std::ranges::any_of(picks.scores, sure) ||
         picks.truth.front()->has(cue::truth);
}

/// How much a file's name and columns speak for its holding the truth.
int truth_points(const Sample& sample, const std::vector<Profile>& columns) {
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

/// The files that have a column of any of these names.
std::vector<std::uint32_t> files_with(const ColumnIndex& index,
                                      const std::optional<std::vector<std::string>>& references) {
  std::vector<std::uint32_t> files;
  for (const auto& reference : references.value_or(std::vector<std::string>{})) {
    for (const auto place : index.find(reference).value_or(std::vector<ColumnPlace>{})) {
      if (!std::ranges::contains(files, place.file)) files.push_back(place.file);
    }
  }
  return files;
}

}  // namespace

Step<std::optional<std::uint32_t>> find_truth_file(std::span<const Sample> samples, const Plan& plan,
                                                   const Settings& settings) {
  if (samples.size() == 1) return std::nullopt;
  const ColumnIndex index(samples);
  auto candidates = files_with(index, settings.truth);
  if (candidates.size() == 1) return candidates.front();
  if (settings.truth_file) {
    if (const auto file = find_file(samples, *settings.truth_file)) return file;
    return refuse(
        {.cause = Cause::bad_setting,
         .message = concat("The truth file ", in_quotes(*settings.truth_file), " is not among the files.")});
  }

  auto with_outputs = files_with(index, settings.predicted);
  with_outputs.append_range(files_with(index, settings.score));
  bool own_truths = candidates.empty() || candidates.size() == samples.size();
  for (std::uint32_t file = 0; file < samples.size() && own_truths; ++file) {
    const bool all_given =
        !candidates.empty() && !with_outputs.empty() && settings.truth != settings.predicted;
    own_truths = all_given ? std::ranges::contains(with_outputs, file) || settings.truth->size() > 1
                           : self_contained(plan.files[file], settings);
  }
  if (own_truths) return std::nullopt;

  for (std::uint32_t file = 0; !settings.truth && file < samples.size(); ++file) candidates.push_back(file);
  if (candidates.empty()) return 0U;  // take_settings says which name is wrong
  std::vector<std::pair<int, std::size_t>> order;
  for (const auto file : candidates) order.emplace_back(-truth_points(samples[file], plan.files[file]), file);
  std::ranges::sort(order);
  if (order[0].first < order[1].first) return static_cast<std::uint32_t>(order[0].second);

  Question question{
      .message = "Which file holds the true classes? If none does, add the file with the truth.",
      .option = "--truth-file"};
  for (const auto& [points, file] : std::span(order).first(std::min(order.size(), most_choices))) {
    question.choices.push_back(choose(settings, &Settings::truth_file, "--truth-file",
                                      file_reference(samples, static_cast<std::uint32_t>(file)),
                                      samples[file].file_name));
  }
  return ask_user(std::move(question));
}

}  // namespace hitmiss
