#include <algorithm>
#include <utility>

#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

/// A key of more columns than this is features that both files happen to have.
constexpr std::size_t widest_key = 4;

struct KeyPair {
  Profiles ours;
  Profiles theirs;

  void add(const Profile* our, const Profile* their) {
    ours.push_back(our);
    theirs.push_back(their);
  }
  [[nodiscard]] bool unique() const { return !ours.empty() && jointly_unique(ours); }
};

bool called_id(const Profile& column) {
  return column.has(cue::id) && column.identifies() && !column.unnamed();
}

/// Whether two columns of measurements, such as times, hold the same values in another order.
bool reordered(const Profile& ours, const Profile& theirs) {
  return ours.continuous() && theirs.continuous() && ours.unique() && ours.least == theirs.least &&
         ours.most == theirs.most && ours.numbers.front() != theirs.numbers.front();
}

/// The columns that two files share by name and that tell rows apart, the surest first.
KeyPair shared_key(const Profiles& ours, const Profiles& theirs) {
  TextMap<const Profile*> by_name;
  for (const Profile* column : theirs) by_name.add(squash(column->heading.words), column);
  KeyPair shared;
  KeyPair measured;
  for (const Profile* column : ours) {
    if (column->unnamed()) continue;
    const Profile* other = std::exchange(by_name.add(squash(column->heading.words)), nullptr);
    if (other == nullptr) continue;
    if (column->categorical() && other->categorical()) {
      shared.add(column, other);
    } else if (measured.ours.empty() && reordered(*column, *other)) {
      measured.add(column, other);
    }
  }

  KeyPair key;
  for (std::size_t at = 0; at < shared.ours.size(); ++at) {
    if (called_id(*shared.ours[at])) key.add(shared.ours[at], shared.theirs[at]);
  }
  if (key.unique()) return key;
  for (std::size_t at = 0; key.ours.empty() && at < shared.ours.size(); ++at) {
    if (shared.ours[at]->identifies()) return {{shared.ours[at]}, {shared.theirs[at]}};
  }
  KeyPair wider = key;
  for (std::size_t at = 0; at < shared.ours.size(); ++at) {
    if (!called_id(*shared.ours[at])) wider.add(shared.ours[at], shared.theirs[at]);
  }
  if (wider.ours.size() <= widest_key && wider.unique()) return wider;
  return key.ours.empty() ? measured : key;
}

/// One id in each file, under different names or none.
KeyPair renamed_key(const Profiles& ours, const Profiles& theirs) {
  const auto identifying = [](const Profiles& columns) {
    auto found = those(columns, called_id);
    found.append_range(those(columns, [](const Profile& column) { return column.identifies(); }));
    found.resize(std::min(found.size(), widest_key));
    return found;
  };
  const auto their_ids = identifying(theirs);
  for (const Profile* our : identifying(ours)) {
    for (const Profile* their : their_ids) {
      const bool alike = (our->unnamed() && their->unnamed()) || (called_id(*our) && called_id(*their));
      if (alike || (share_a_class(*our, *their) && (!our->numeric || share_most_classes(*our, *their)))) {
        return {{our}, {their}};
      }
    }
  }
  return {};
}

}  // namespace

void pick_join_ids(const Profiles& columns, std::uint32_t truth_file, std::size_t files, Picks& picks) {
  const auto free = those(picks.free_among(columns), [](const Profile& column) {
    return column.identifies() || ((column.categorical() || column.continuous()) &&
                                   !column.has(cue::truth | cue::label | cue::any_output | cue::weight));
  });
  Profiles ours = in_file(free, truth_file);
  for (std::uint32_t file = 0; file < files; ++file) {
    if (file == truth_file) continue;
    const auto theirs = in_file(free, file);
    KeyPair key = shared_key(ours, theirs);
    if (key.ours.empty()) key = renamed_key(ours, theirs);
    picks.ids.append_range(key.ours);
    picks.ids.append_range(key.theirs);
  }
  sort_by_place(picks.ids);
}

}  // namespace hitmiss
