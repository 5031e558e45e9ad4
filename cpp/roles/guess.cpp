#include "roles/guess.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t preview_rows = 8;

ColumnKind kind_for(const Profile& column, Role role, bool lists) {
  const bool output = role == Role::predicted || role == Role::score;
  if (role == Role::id) return ColumnKind::id;
  if (output && column.scored) return ColumnKind::key;
  if (role == Role::truth || role == Role::predicted) return lists ? ColumnKind::key : ColumnKind::label;
  if (role == Role::model_column) return ColumnKind::label;
  return column.vectors && role == Role::score ? ColumnKind::vector : ColumnKind::number;
}

std::vector<FilePreview> previews(std::span<const Sample> samples,
                                  std::span<const std::vector<Profile>> files) {
  std::vector<FilePreview> shown(samples.size());
  for (std::size_t file = 0; file < samples.size(); ++file) {
    shown[file].name = samples[file].file_name;
    shown[file].dialect = samples[file].dialect;
    for (const auto& column : files[file]) {
      const auto cells = std::span(samples[file].columns[column.place.index].cells)
                             .first(std::min(preview_rows, column.rows));
      shown[file].columns.push_back({.name = column.name,
                                     .reference = column.reference,
                                     .numeric = column.numeric,
                                     .distinct = column.distinct,
                                     .cells = {cells.begin(), cells.end()}});
    }
  }
  return shown;
}

}  // namespace

std::vector<FilePreview> preview_files(std::span<const Sample> samples, const Settings& settings) {
  return previews(samples, profile_columns(samples, settings));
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
  guess.files = previews(samples, plan->files);
  // One truth column in each file, with lists of labels in its cells.
  const bool lists = !picks.truth.empty() && picks.truth.front()->separator &&
                     in_file(picks.truth, picks.truth.front()->place.file).size() == 1;
  for (const auto& [column, role] : picks.roles()) {
    const auto [file, index] = column->place;
    guess.files[file].columns[index].role = role;
    guess.requests[file].push_back({index, kind_for(*column, role, lists)});
  }
  for (auto& requests : guess.requests)
    requests = sorted_by(requests, [](const ColumnRequest& request) { return request.index; });
  return guess;
}

}  // namespace hitmiss
