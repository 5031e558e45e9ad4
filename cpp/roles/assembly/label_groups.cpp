#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/class_finder.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// The headers without the role words that all of them start or end with: "cat" of "y_true_cat".
std::vector<std::string> label_names(std::span<const Labels> truth) {
  const auto shared = [&](std::size_t depth, bool from_end) {
    const auto word_of = [&](const Labels& column) {
      const auto& words = column.source->heading.words;
      return depth + 1 >= words.size() ? nullptr : &words[from_end ? words.size() - 1 - depth : depth];
    };
    return std::ranges::all_of(truth, [&](const Labels& column) {
      const auto* word = word_of(column);
      return word != nullptr && (word->cues & cue::any_role) != 0 &&
             word->text == word_of(truth.front())->text;
    });
  };
  std::size_t front = 0;
  std::size_t back = 0;
  while (shared(front, false)) ++front;
  while (shared(back, true)) ++back;

  std::vector<std::string> names;
  std::unordered_set<std::string> taken;
  for (const auto& column : truth) {
    const auto& words = column.source->heading.words;
    std::string name = column.source->name;
    if (front + back > 0 && front + back < words.size()) {
      const auto begin = front == 0 ? 0 : words[front].begin;
      name = name.substr(begin, back == 0 ? std::string::npos : words[words.size() - 1 - back].end - begin);
    }
    names.push_back(taken.insert(name).second ? name
                                              : concat(name, " (", column.source->place.index + 1, ")"));
  }
  return names;
}

/// Gathers lone columns into groups of one for each label: by their headers, else in order.
template <class Group>
Attempt<> group_by_label(std::vector<Group>& outputs, const ClassFinder& finder) {
  const std::size_t labels = finder.classes().size();
  std::vector<Group> groups;
  std::vector<Group> lone;
  for (auto& output : outputs)
    (output.parts.size() > 1 || labels == 1 ? groups : lone).push_back(std::move(output));

  std::vector<Group> named;
  std::unordered_map<std::string, std::size_t> by_pattern;
  std::size_t placed = 0;
  for (const auto& output : lone) {
    const Profile& source = output.source();
    const auto mentions = finder.mentions(source.header, source.heading);
    if (mentions.empty() || named.size() * labels > lone.size()) break;
    const ClassMention& mention = mentions.front();
    const auto [entry, added] = by_pattern.emplace(pattern_around(source, mention), named.size());
    if (added) {
      named.push_back({.stem = source.heading.stem_without(mention.first, mention.last)});
      named.back().parts.resize(labels);
    }
    auto& part = named[entry->second].parts[mention.label];
    if (part.source == nullptr) ++placed;
    part = output.parts.front();
  }
  if (placed != lone.size() || placed != named.size() * labels) {
    named.clear();
    for (std::size_t at = 0; at < lone.size(); ++at) {
      if (at % labels == 0) named.emplace_back();
      named.back().parts.push_back(lone[at].parts.front());
    }
  }
  groups.append_range(named);
  for (const auto& group : groups) {
    if (group.parts.size() == labels) continue;
    return refuse({.cause = Cause::unsuitable,
                   .message = concat("The truth has ", counted(labels, "label"), ", but ",
                                     in_quotes(group.source().name), " starts only ",
                                     counted(group.parts.size(), "value"), " for each row."),
                   .remedy = "Give one predicted or score column for each label."});
  }
  outputs = std::move(groups);
  return {};
}

/// The flags as one column of classes, if exactly one is set in every row.
std::optional<Labels> from_one_hot(std::span<const Labels> flags, std::vector<std::string> names) {
  const auto unset = static_cast<std::uint16_t>(names.size());
  std::vector codes(flags.front().codes.size(), unset);
  std::vector<bool> blank(codes.size());
  for (std::size_t label = 0; label < flags.size(); ++label) {
    std::vector<std::optional<bool>> meanings;
    for (const auto& spelling : flags[label].spellings) {
      meanings.push_back(polarity_of(label_key(spelling)));
      if (!meanings.back() && !spells_missing(spelling)) return std::nullopt;
    }
    for (std::size_t row = 0; row < codes.size(); ++row) {
      const auto set = meanings[flags[label].codes[row]];
      if (!set) blank[row] = true;
      if (set == true && std::exchange(codes[row], static_cast<std::uint16_t>(label)) != unset)
        return std::nullopt;
    }
  }
  for (std::size_t row = 0; row < codes.size(); ++row) {
    if (codes[row] == unset && !blank[row]) return std::nullopt;
  }
  names.emplace_back();
  return Labels{flags.front().source, std::move(names), std::move(codes)};
}

/// Makes single-label data of a sheet whose truth and predictions are all one-hot.
bool collapse(Sheet& sheet) {
  const auto truth = sheet.labels.size() > 1 ? from_one_hot(sheet.truth, sheet.labels) : std::nullopt;
  if (!truth) return false;
  auto predicted = sheet.predicted;
  for (auto& verdicts : predicted) {
    if (verdicts.parts.size() == 1) continue;
    const auto labels = from_one_hot(verdicts.parts, sheet.labels);
    if (!labels) return false;
    verdicts.parts = {*labels};
  }
  sheet.truth = {*truth};
  sheet.predicted = std::move(predicted);
  // A vector's positions follow the truth's columns.
  for (auto& scores : sheet.scores) {
    if (scores.parts.size() == sheet.labels.size()) scores.classes = sheet.labels;
  }
  sheet.labels.clear();
  return true;
}

}  // namespace

Attempt<> arrange_labels(Sheet& sheet) {
  if (sheet.labels.empty()) {
    if (sheet.truth.size() == 1) return {};
    if (sheet.truth.size() > most_classes) return too_many_classes();
    sheet.labels = label_names(sheet.truth);
  }
  const ClassFinder finder(sheet.labels);
  const auto predicted = sheet.predicted;
  const auto scores = sheet.scores;
  const auto grouped_labels = group_by_label(sheet.predicted, finder);
  if (!grouped_labels) sheet.predicted = predicted;
  const auto grouped_scores = group_by_label(sheet.scores, finder);
  if (!grouped_scores) sheet.scores = scores;
  if (collapse(sheet)) return {};
  return grouped_labels ? grouped_scores : grouped_labels;
}

}  // namespace hitmiss
