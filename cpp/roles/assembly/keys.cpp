#include "roles/assembly/keys.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

#include "base/blocks.hpp"

namespace hitmiss {
namespace {

const Texts& ids_in(const ReadFile& file, const Profile* id) {
  return *std::get<IdColumn>(file.column(id)).ids;
}

}  // namespace

bool have_same_keys(const KeyedFile& first, const KeyedFile& second) {
  return std::ranges::equal(first.ids, second.ids, [&](const Profile* our_id, const Profile* their_id) {
    const Texts& ours = ids_in(*first.file, our_id);
    const Texts& theirs = ids_in(*second.file, their_id);
    bool same = ours.size() == theirs.size() && ours.joined() == theirs.joined();
    if (same)
      each_index(ours.size(), [&](std::uint32_t row) { same &= ours[row].size() == theirs[row].size(); });
    return same;
  });
}

IdNumbers number_keys(std::span<const KeyedFile> files) {
  const auto lists_of = [&](std::size_t part) {
    std::vector<const Texts*> lists;
    for (const auto& [file, ids] : files) lists.push_back(&ids_in(*file, ids[part]));
    return lists;
  };
  IdNumbers numbers = number_ids(lists_of(0));
  const std::size_t width = files.front().ids.size();
  for (std::size_t part = 1; part < width; ++part) {
    // Each pair of numbers is an id again. The letter keeps it from being read as digits.
    const auto next = number_ids(lists_of(part)).of_rows;
    Texts pairs;
    each_index(next.size(), [&](std::size_t row) {
      const std::array<std::uint32_t, 3> pair{'x', numbers.of_rows[row], next[row]};
      pairs.push_back({reinterpret_cast<const char*>(pair.data()), sizeof pair});
    });
    numbers = number_ids(std::array<const Texts*, 1>{&pairs});
  }
  std::uint32_t* number = numbers.of_rows.data();
  for (const Texts* list : width == 1 ? lists_of(0) : std::vector<const Texts*>()) {
    each_index(list->size(), [=](std::uint32_t row) {
      if ((*list)[row].empty()) number[row] = no_case;
    });
    number += list->size();
  }
  return numbers;
}

std::array<Profiles, 2> corresponding_ids(const ReadFile& base, const ReadFile& other) {
  std::array<Profiles, 2> named;
  for (const Profile* ours : base.ids) {
    const auto twins = those(other.ids, [&](const Profile& theirs) {
      return !ours->header.empty() && squash(theirs.heading.words) == squash(ours->heading.words);
    });
    if (twins.empty()) continue;
    named[0].push_back(ours);
    named[1].push_back(twins.front());
  }
  if (named[1].size() == other.ids.size() || base.ids.size() < other.ids.size()) return named;
  return {Profiles(base.ids.begin(), base.ids.begin() + std::ssize(other.ids)), other.ids};
}

bool counts_rows(const ReadFile& file, const Profiles& ids) {
  if (ids.size() != 1 || !ids.front()->unnamed()) return false;
  const Texts& cells = ids_in(file, ids.front());
  const std::uint32_t first = cells[0] == "1" ? 1 : 0;
  return std::ranges::all_of(std::views::iota(0U, cells.size()),
                             [&](std::uint32_t row) { return cells[row] == std::to_string(first + row); });
}

const TypedColumn& ReadFile::column(const Profile* source) const {
  const auto at = std::ranges::lower_bound(sources, source->place.index, {},
                                           [](const Profile* column) { return column->place.index; });
  return table.columns[static_cast<std::size_t>(at - sources.begin())];
}

std::vector<Column<std::uint32_t>> number_cases(std::span<const ReadFile* const> files) {
  const ReadFile& first = *files.front();
  std::vector<KeyedFile> keyed;
  for (const ReadFile* file : files) {
    const auto ids = file == &first ? first.ids : corresponding_ids(first, *file)[1];
    if (ids.size() == first.ids.size() && (files.size() == 1 || !counts_rows(*file, ids)))
      keyed.push_back({file, ids});
  }
  std::vector<Column<std::uint32_t>> cases(files.size());
  if (keyed.empty()) return cases;
  const auto numbers = std::make_shared<const IdNumbers>(number_keys(keyed));
  std::span<const std::uint32_t> rest = numbers->of_rows;
  for (const KeyedFile& one : keyed) {
    const auto place = static_cast<std::size_t>(std::ranges::find(files, one.file) - files.begin());
    cases[place] = {rest.first(one.file->table.rows), numbers};
    rest = rest.subspan(one.file->table.rows);
  }
  return cases;
}

}  // namespace hitmiss
