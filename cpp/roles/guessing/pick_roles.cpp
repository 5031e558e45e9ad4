#include <algorithm>

#include "base/text.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

/// Picks the truth and its outputs within one scope, as far as the settings left them open.
Attempt<> pick_within(const Scope& scope, const Settings& settings, Picks& picks) {
  const bool outputs_given = picks.has_outputs();
  Attempt<> truth;
  if (auto checked = outputs_given || scope.apart ? Attempt<>{} : check_has_cases(scope.truth); !checked)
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
    picks.scores.append_range(
        those(picks.predicted, [](const Profile& column) { return column.fractional || column.vectors; }));
    picks.predicted = without(picks.predicted, picks.scores);
  }
  if (!truth) return truth;
  if (auto checked = check_not_regression(picks, outputs && !settings.truth); !checked) return checked;
  return outputs;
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

}  // namespace

Attempt<> pick_roles(std::span<const Sample> samples, const Settings& settings, Plan& plan) {
  const auto found = find_truth_file(samples, plan, settings);
  if (!found) return pass_on(found.error());
  const std::optional<std::uint32_t> truth_file = *found;
  Profiles columns;
  for (const auto& file : plan.files) {
    for (const auto& column : file) columns.push_back(&column);
  }
  Picks& picks = plan.picks;
  if (auto given = take_settings(samples, settings, truth_file, plan); !given) return given;
  if (auto picked = truth_file ? pick_across_files(columns, *truth_file, settings, plan)
                               : pick_in_each_file(columns, settings, plan);
      !picked)
    return picked;
  if (samples.size() > 1 && !settings.id)
    pick_join_ids(columns, picks.truth.front()->place.file, samples.size(), picks);
  if (auto stacked = pick_stacking(columns, settings, picks); !stacked) return stacked;
  if (auto checked = settings.predicted ? Attempt<>{} : check_not_by_class(columns, picks); !checked)
    return checked;
  note_doubts(columns, settings, plan);
  if (auto counted = pick_counts(columns, settings, plan); !counted || truth_file) return counted;
  if (auto spread = spread_role(samples, columns, &Picks::weights, picks); !spread) return spread;
  return spread_role(samples, columns, &Picks::model_columns, picks);
}

}  // namespace hitmiss
