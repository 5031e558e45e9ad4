#include <algorithm>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// Each label becomes a column, so labels times rows is bounded.
constexpr std::uint64_t most_flags = 400'000'000;

using List = std::optional<std::vector<std::string>>;  // nothing where the cell is missing

/// Whether every list is as long as the others and holds only 0 and 1, as [0, 1, 1] does.
bool multi_hot(std::span<const List> lists) {
  std::size_t width = 0;
  for (const auto& list : lists) {
    if (!list) continue;
    const auto flag = [](const std::string& item) {
      return label_key(item) == "0" || label_key(item) == "1";
    };
    if ((width != 0 && list->size() != width) || list->size() < 2 || !std::ranges::all_of(*list, flag))
      return false;
    width = list->size();
  }
  return width != 0;
}

/// The labels in each distinct cell. All that could occur are added to `names`.
std::vector<List> read_lists(const KeyColumn& column, std::string_view separator,
                             std::vector<std::string>& names) {
  // Without brackets, a blank cell is the only way to write "no label".
  const bool bracketed =
      std::ranges::any_of(column.spellings, [](const std::string& cell) { return cell.ends_with(']'); });
  std::vector<List> lists;
  for (const auto& cell : column.spellings) {
    const bool missing = spells_missing(cell) && (bracketed || !(cell.empty() || fold_case(cell) == "none"));
    lists.push_back(missing                ? List()
                    : spells_missing(cell) ? List(std::in_place)
                                           : split_labels(cell, separator));
  }
  const bool positions = multi_hot(lists);
  for (auto& list : lists) {
    if (list && positions) {
      const auto flags = std::exchange(*list, {});
      for (std::size_t at = 0; at < flags.size(); ++at) {
        if (label_key(flags[at]) == "1") list->push_back(concat(at));
        if (names.size() <= at || names[at] != concat(at)) names.push_back(concat(at));
      }
    } else if (list) {
      names.append_range(*list);
    }
  }
  return lists;
}

std::vector<Labels> flag_columns(const Profile* source, const KeyColumn& column, std::span<const List> lists,
                                 const Classes& labels) {
  constexpr std::uint16_t missing = 2;
  std::vector<std::vector<ClassCode>> set(lists.size());
  for (std::size_t at = 0; at < lists.size(); ++at) {
    for (const auto& name : lists[at].value_or(std::vector<std::string>{})) {
      if (const auto label = labels.find(name)) set[at].push_back(*label);
    }
  }
  std::vector flags(labels.names().size(), std::vector<std::uint16_t>(column.codes.size()));
  for (std::size_t row = 0; row < column.codes.size(); ++row) {
    for (const auto label : set[column.codes[row]]) flags[label][row] = 1;
    if (!lists[column.codes[row]]) flags.front()[row] = missing;
  }
  std::vector<Labels> columns;
  for (auto& codes : flags) {
    std::vector<std::string> spellings{"0", "1"};
    if (columns.empty()) spellings.emplace_back();
    columns.push_back({source, std::move(spellings), std::move(codes)});
  }
  return columns;
}

}  // namespace

Attempt<> expand_lists(const Profiles& sources, std::span<const KeyColumn> lists, std::string_view separator,
                       Sheet& sheet) {
  std::vector<std::string> names;
  std::vector<std::vector<List>> read;
  for (const auto& column : lists) read.push_back(read_lists(column, separator, names));
  const auto labels = Classes::of_names(names, {});
  if (!labels) return pass_on(labels.error());
  sheet.labels = labels->names();
  if (sheet.labels.empty()) return refuse(Cause::empty, "Every list of labels is empty.");
  if (std::uint64_t{sheet.labels.size()} * lists.front().codes.size() * lists.size() > most_flags) {
    return refuse(
        Cause::past_limit,
        concat(counted(sheet.labels.size(), "label"), " on ", counted(lists.front().codes.size(), "row"),
               " are past the limit of ", counted(most_flags, "cell"), " for multi-label data."),
        "If each cell is one label, say so with --label-separator ''.");
  }
  sheet.truth = flag_columns(sources.front(), lists.front(), read.front(), *labels);
  for (std::size_t at = 1; at < lists.size(); ++at) {
    sheet.predicted.push_back(
        {flag_columns(sources[at], lists[at], read[at], *labels), sources[at]->heading.stem});
  }
  return {};
}

}  // namespace hitmiss
