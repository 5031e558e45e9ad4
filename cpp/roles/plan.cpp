#include "roles/plan.hpp"

#include <unordered_set>

#include "roles/rank.hpp"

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
  add(model_columns, Role::model_column);
  return all;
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
  rank_by(columns, [](const Profile* column) { return earliness(*column); });
  columns.erase(std::ranges::unique(columns).begin(), columns.end());
}

}  // namespace hitmiss
