#pragma once

#include <vector>

#include "roles/assembly/draft.hpp"

namespace hitmiss {

/// A score column whose header mentions a class.
struct Member {
  std::size_t column = 0;
  ClassMention mention;
};
/// Columns whose headers differ only in the class that they mention.
using Family = std::vector<Member>;

/// Each of the lone scores joins the largest family that one of its mentions fits. Members index `lone`.
std::vector<Family> find_families(const std::vector<Scores>& lone, const ClassFinder& finder);

}  // namespace hitmiss
