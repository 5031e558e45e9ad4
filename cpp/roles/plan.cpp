#include "roles/plan.hpp"

#include <unordered_set>

namespace hitmiss {

std::vector<std::pair<const Profile*, Role>> Picks::roles() const {
  std::vector<std::pair<const Profile*, Role>> all;
  const auto add = [&](const Profiles& columns, Role role) {
    for (const Profile* column : columns) all.emplace_back(column, role);
  };
  add(truth, Role::truth);
  add(predicted, Role::predicted);
  add(scores, Role::score);
  add(ids, Role::id);
  add(weights, weighting == Weighting::counts ? Role::count : Role::weight);
  if (model_column != nullptr) add({model_column}, Role::model_column);
  return all;
}

std::optional<std::string> Picks::separator() const {
  if (truth.size() > 1 && truth[0]->place.file == truth[1]->place.file) return std::nullopt;
  for (const auto* columns : {&truth, &predicted}) {
    for (const Profile* column : *columns) {
      if (column->separator) return column->separator;
    }
  }
  return std::nullopt;
}

Profiles Picks::free_among(const Profiles& columns) const {
  std::unordered_set<const Profile*> taken;
  for (const auto& [column, role] : roles()) taken.insert(column);
  return those(columns, [&](const Profile& column) { return !taken.contains(&column); });
}

Profiles in_file(const Profiles& columns, std::uint32_t file) {
  return those(columns, [&](const Profile& column) { return column.place.file == file; });
}

void sort_by_place(Profiles& columns) {
  std::ranges::sort(columns, {},
                    [](const Profile* column) { return std::pair(column->place.file, column->place.index); });
  columns.erase(std::ranges::unique(columns).begin(), columns.end());
}

}  // namespace hitmiss
