#include "base/text.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/references.hpp"

namespace hitmiss {
namespace {

enum class Prefer { truth_file, other_files, every_file };

class Resolver {
 public:
  Resolver(std::span<const Sample> samples, const Plan& plan, std::optional<std::uint32_t> truth_file)
      : index_(samples), plan_(plan), truth_file_(truth_file) {}

  Profiles columns(const std::optional<std::vector<std::string>>& references, Prefer prefer) {
    Profiles found;
    for (const auto& reference : references.value_or(std::vector<std::string>{})) {
      if (reference.empty()) continue;
      const auto places = index_.find(reference);
      if (!places) {
        problem = places.error();
        continue;
      }
      Profiles named;
      for (const auto place : *places) named.push_back(&plan_.files[place.file][place.index]);
      const auto preferred = those(named, [&](const Profile& column) {
        return prefer == Prefer::every_file ||
               (column.place.file == truth_file_) == (prefer == Prefer::truth_file);
      });
      found.append_range(preferred.empty() ? named : preferred);
    }
    return found;
  }

  Profiles column(const std::optional<std::string>& reference, Prefer prefer) {
    return columns(std::vector{reference.value_or("")}, prefer);
  }

  std::optional<Problem> problem;

 private:
  ColumnIndex index_;
  const Plan& plan_;
  std::optional<std::uint32_t> truth_file_;
};

Attempt<> check_one_role_each(const Picks& picks) {
  TextIndex seen;
  for (const auto& [column, role] : picks.roles()) {
    if (seen.insert(column->reference)) continue;
    return refuse(Cause::bad_setting, concat("The column ", in_quotes(column->name), " is named twice."),
                  "Give each column one role.");
  }
  return {};
}

}  // namespace

Attempt<> take_settings(std::span<const Sample> samples, const Settings& settings,
                        std::optional<std::uint32_t> truth_file, Plan& plan) {
  Resolver resolve(samples, plan, truth_file);
  Picks& picks = plan.picks;
  picks.truth = resolve.columns(settings.truth, Prefer::truth_file);
  picks.predicted = resolve.columns(settings.predicted, Prefer::other_files);
  picks.scores = resolve.columns(settings.score, Prefer::other_files);
  picks.ids = resolve.columns(settings.id, Prefer::every_file);
  const auto weights = resolve.column(settings.weight, Prefer::truth_file);
  const auto counts = resolve.column(settings.count, Prefer::truth_file);
  picks.model_columns = resolve.column(settings.model_column, Prefer::other_files);
  if (resolve.problem) return refuse(*resolve.problem);

  if (!weights.empty() && !counts.empty()) {
    return refuse(Cause::bad_setting, "Weights and counts can't be used together.",
                  "Give only one of --weight and --count.");
  }
  picks.weights = counts.empty() ? weights : counts;
  if (!picks.weights.empty()) picks.weighting = counts.empty() ? Weighting::weights : Weighting::counts;

  return check_one_role_each(picks);
}

}  // namespace hitmiss
