#include "roles/guess.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/preview_files.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t preview_rows = 8;

/// Picks the truth and its outputs within one scope, as far as the settings left them open.
Attempt<> pick_within(const Scope& scope, const Settings& settings, Picks& picks) {
  const bool outputs_given = picks.has_outputs();
  Attempt<> truth;
  if (auto checked = outputs_given || scope.apart ? Attempt<>{} : check_not_matrix(scope.truth); !checked)
    return checked;
  if (picks.truth.empty() && !pick_label_columns(scope, picks)) truth = pick_truth(scope, settings, picks);
  if (picks.truth.empty()) return truth;
  Attempt<> outputs;
  if (!outputs_given) {
    outputs =
        picks.truth.size() > 1 ? pick_label_outputs(scope, picks) : pick_outputs(scope, settings, picks);
    // An empty list in the settings rules out that kind of output.
    if (settings.predicted && !settings.score && !picks.scores.empty()) picks.predicted.clear();
    if (settings.score && !settings.predicted && !picks.predicted.empty()) picks.scores.clear();
  } else if (picks.truth.front()->categorical() && !picks.truth.front()->fractional) {
    const auto scores = [](const Profile* column) { return column->fractional || column->vectors; };
    picks.scores.append_range(those(picks.predicted, [&](const Profile& column) { return scores(&column); }));
    std::erase_if(picks.predicted, scores);
  }
  if (!truth) return truth;
  return check_not_regression(picks, outputs && !settings.truth).and_then([&] { return outputs; });
}

Attempt<> pick_in_each_file(const Profiles& columns, const Settings& settings, Plan& plan) {
  const Picks given = plan.picks;
  Picks& all = plan.picks;
  all.truth = all.predicted = all.scores = {};
  for (std::uint32_t file = 0; file < plan.files.size(); ++file) {
    Picks own = given;
    own.truth = in_file(given.truth, file);
    own.predicted = in_file(given.predicted, file);
    own.scores = in_file(given.scores, file);
    if (given.has_outputs() && !own.has_outputs()) continue;
    const auto picked = pick_within({in_file(columns, file), in_file(columns, file)}, settings, own);
    all.truth.append_range(own.truth);
    all.predicted.append_range(own.predicted);
    all.scores.append_range(own.scores);
    if (!picked) return picked;
  }
  return {};
}

Attempt<> pick_across_files(const Profiles& columns, std::uint32_t truth_file, const Settings& settings,
                            Plan& plan) {
  Picks& picks = plan.picks;
  const bool outputs_given = picks.has_outputs();
  Profiles predicted;
  Profiles scores;
  for (std::uint32_t file = 0; file < plan.files.size(); ++file) {
    if (file == truth_file) continue;
    const Scope scope{in_file(columns, truth_file), in_file(columns, file), true};
    const auto picked = pick_within(scope, settings, picks);
    if (!picked || outputs_given) return picked;
    predicted.append_range(std::exchange(picks.predicted, {}));
    scores.append_range(std::exchange(picks.scores, {}));
  }
  // The truth's file may hold a model of its own.
  Picks own = picks;
  const auto named = those(in_file(columns, truth_file), [](const Profile& column) {
    return named_as_output(column) && column.has(cue::predicted | cue::probability | cue::logit);
  });
  if (picks.truth.size() == 1 && pick_outputs({named, named}, settings, own)) {
    predicted.append_range(own.predicted);
    scores.append_range(own.scores);
  }
  picks.predicted = predicted;
  picks.scores = scores;
  return {};
}

/// Where each file holds its own truth, a role that one file's column has goes to its namesake in the others.
Attempt<> spread_role(std::span<const Sample> samples, const Profiles& columns, Profiles Picks::* role,
                      Picks& picks) {
  if ((picks.*role).empty()) return {};
  const std::string name = (picks.*role).front()->name;
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    if (in_file(picks.truth, file).empty() || !in_file(picks.*role, file).empty()) continue;
    const auto same = those(in_file(picks.free_among(columns), file),
                            [&](const Profile& column) { return column.name == name; });
    if (!same.empty()) {
      (picks.*role).push_back(same.front());
    } else if (role == &Picks::weights) {
      return refuse(
          {.cause = Cause::bad_setting,
           .message = concat("There is no column ", in_quotes(name), " to weight this file's rows by."),
           .file = samples[file].file_name});
    }
  }
  return {};
}

Attempt<> pick_roles(std::span<const Sample> samples, const Settings& settings, Plan& plan) {
  const auto truth_file = find_truth_file(samples, plan, settings);
  if (!truth_file) return std::unexpected(truth_file.error());
  Profiles columns;
  for (const auto& file : plan.files) {
    for (const auto& column : file) columns.push_back(&column);
  }
  Picks& picks = plan.picks;
  return take_settings(samples, settings, *truth_file, plan)
      .and_then([&] {
        return *truth_file ? pick_across_files(columns, **truth_file, settings, plan)
                           : pick_in_each_file(columns, settings, plan);
      })
      .and_then([&] {
        if (auto note = settings.truth ? std::nullopt : note_unused_labels(columns, picks))
          plan.notes.push_back(*note);
        for (std::uint32_t file = 0; file < samples.size(); ++file) {
          if (auto note = note_doubtful_header(in_file(columns, file), settings)) plan.notes.push_back(*note);
        }
        if (auto note =
                settings.score || settings.predicted ? std::nullopt : note_unread_scores(columns, picks))
          plan.notes.push_back(*note);
        if (samples.size() > 1 && !settings.id) {
          pick_join_ids(columns, picks.truth.front()->place.file, samples.size(), picks);
        }
        return pick_stacking(columns, settings, picks);
      })
      .and_then([&] { return settings.predicted ? Attempt<>{} : check_not_by_class(columns, picks); })
      .and_then([&] { return pick_counts(columns, settings, plan); })
      .and_then(
          [&] { return *truth_file ? Attempt<>{} : spread_role(samples, columns, &Picks::weights, picks); })
      .and_then([&] {
        return *truth_file ? Attempt<>{} : spread_role(samples, columns, &Picks::model_columns, picks);
      });
}

ColumnKind kind_for(const Profile& column, Role role, bool lists) {
  if (role == Role::id) return ColumnKind::id;
  if (role == Role::truth || role == Role::predicted) return lists ? ColumnKind::key : ColumnKind::label;
  if (role == Role::model_column) return ColumnKind::label;
  return column.vectors && role == Role::score ? ColumnKind::vector : ColumnKind::number;
}

FilePreview preview(const Sample& sample, const std::vector<Profile>& columns) {
  FilePreview file{.name = sample.file_name, .dialect = sample.dialect};
  for (const auto& column : columns) {
    const auto cells =
        std::span(sample.columns[column.place.index].cells).first(std::min(preview_rows, column.rows));
    file.columns.push_back({.name = column.name,
                            .reference = column.reference,
                            .numeric = column.numeric,
                            .distinct = column.distinct,
                            .cells = {cells.begin(), cells.end()}});
  }
  return file;
}

}  // namespace

std::vector<FilePreview> preview_files(std::span<const Sample> samples, const Settings& settings) {
  const auto profiles = profile_columns(samples, settings);
  std::vector<FilePreview> files;
  files.reserve(samples.size());
  for (std::size_t file = 0; file < samples.size(); ++file)
    files.push_back(preview(samples[file], profiles[file]));
  return files;
}

Result<Guess> guess_roles(std::span<const Sample> samples, const Settings& settings) {
  if (samples.empty())
    return std::unexpected(Problem{.cause = Cause::empty, .message = "There is no file to read."});
  for (const auto& sample : samples) {
    if (sample.columns.empty() || sample.columns.front().cells.empty()) {
      return std::unexpected(
          Problem{.cause = Cause::empty, .message = "The file has no rows.", .file = sample.file_name});
    }
  }
  const auto plan = std::make_shared<Plan>(Plan{.files = profile_columns(samples, settings)});
  Guess guess{.requests = std::vector<std::vector<ColumnRequest>>(samples.size()), .plan = plan};
  if (auto picked = pick_roles(samples, settings, *plan); !picked) {
    if (auto* problem = std::get_if<Problem>(&picked.error())) return std::unexpected(std::move(*problem));
    guess.question = std::get<Question>(std::move(picked.error()));
  }

  Picks& picks = plan->picks;
  for (auto* columns : {&picks.truth, &picks.predicted, &picks.scores, &picks.ids}) sort_by_place(*columns);
  for (std::size_t file = 0; file < samples.size(); ++file)
    guess.files.push_back(preview(samples[file], plan->files[file]));
  // One truth column in each file, with lists of labels in its cells.
  const bool lists = !picks.truth.empty() && picks.truth.front()->separator &&
                     in_file(picks.truth, picks.truth.front()->place.file).size() == 1;
  for (const auto& [column, role] : picks.roles()) {
    const auto [file, index] = column->place;
    guess.files[file].columns[index].role = role;
    guess.requests[file].push_back({index, kind_for(*column, role, lists)});
  }
  for (auto& requests : guess.requests) std::ranges::sort(requests, {}, &ColumnRequest::index);
  return guess;
}

}  // namespace hitmiss
