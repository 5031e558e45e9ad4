#include "roles/plan.hpp"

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

Profiles Picks::outputs() const {
  Profiles both = predicted;
  both.append_range(scores);
  return both;
}

Profiles Picks::free_among(const Profiles& columns) const {
  Profiles taken;
  for (const auto& [column, role] : roles()) taken.push_back(column);
  return without(columns, taken);
}

}  // namespace hitmiss
