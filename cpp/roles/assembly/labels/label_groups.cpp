#include <algorithm>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/class_finder.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// A header without `front` and `back` of its words and what joins them on. Other signs belong to the name,
/// as in "true_<5" and "C++_true".
std::string between_words(std::string_view header, std::span<const HeaderWord> words, std::size_t front,
                          std::size_t back) {
  const auto joins = [](char sign) { return std::string_view(" _.:-/=|").contains(sign); };
  std::size_t begin = front == 0 ? 0 : words[front - 1].end;
  std::size_t end = back == 0 ? header.size() : words[words.size() - back].begin;
  while (front > 0 && begin < words[front].begin && joins(header[begin])) ++begin;
  while (back > 0 && end > words[words.size() - 1 - back].end && joins(header[end - 1])) --end;
  const auto name = header.substr(begin, end - begin);
  const bool enclosed = (name.starts_with('(') && name.find(')') + 1 == name.size()) ||
                        (name.starts_with('[') && name.find(']') + 1 == name.size());
  return std::string(enclosed ? name.substr(1, name.size() - 2) : name);
}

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
  TextIndex taken;
  for (const auto& column : truth) {
    const auto& words = column.source->heading.words;
    std::string name = column.source->name;
    if (front + back > 0 && front + back < words.size()) name = between_words(name, words, front, back);
    names.push_back(taken.insert(name) ? name : concat(name, " (", column.source->place.index + 1, ")"));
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
  TextIndex patterns;
  std::size_t placed = 0;
  for (const auto& output : lone) {
    const Profile& source = output.source();
    const auto mentions = finder.mentions(source.header, source.heading);
    if (mentions.empty() || named.size() * labels > lone.size()) break;
    const ClassMention& mention = mentions.front();
    const auto group = patterns.add(pattern_around(source, mention));
    if (group == named.size()) {
      named.push_back({.stem = source.heading.stem_without(mention.first, mention.last)});
      named.back().parts.resize(labels);
    }
    auto& part = named[group].parts[mention.label];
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
    return refuse(Cause::unsuitable,
                  concat("The truth has ", counted(labels, "label"), ", but ", in_quotes(group.source().name),
                         " starts only ", counted(group.parts.size(), "value"), " for each row."),
                  "Give one predicted or score column for each label.");
  }
  outputs = std::move(groups);
  return {};
}

/// Puts scores that came with their labels in the order of the truth's, less those of other labels.
void order_by_label(Scores& scores, std::span<const std::string> labels) {
  TextIndex places;
  for (const auto& name : scores.classes) places.add(label_key(name));
  if (places.size() != scores.parts.size()) return;
  std::vector<Numbers> ordered;
  for (const auto& label : labels) {
    if (const auto place = places.find(label_key(label))) ordered.push_back(scores.parts[*place]);
  }
  if (!ordered.empty()) scores.parts = std::move(ordered);
  scores.classes.clear();
}

/// The flags as one column of classes, if exactly one is set in every row.
std::optional<Labels> from_one_hot(std::span<const Labels> flags, std::vector<std::string> names) {
  const auto unset = static_cast<std::uint16_t>(names.size());
  std::vector codes(flags.front().codes.size(), unset);
  std::vector<char> blank(codes.size());
  for (std::size_t label = 0; label < flags.size(); ++label) {
    std::vector<std::optional<bool>> meanings;
    for (const auto& spelling : flags[label].spellings) {
      meanings.push_back(flag_of(spelling));
      if (!meanings.back() && !spells_missing(spelling)) return std::nullopt;
    }
    for (std::size_t row = 0; row < codes.size(); ++row) {
      const auto set = meanings[flags[label].codes[row]];
      if (!set) blank[row] = 1;
      if (set == true && std::exchange(codes[row], static_cast<std::uint16_t>(label)) != unset)
        return std::nullopt;
    }
  }
  for (std::size_t row = 0; row < codes.size(); ++row) {
    if (codes[row] == unset && blank[row] == 0) return std::nullopt;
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
  for (auto& scores : sheet.scores) order_by_label(scores, sheet.labels);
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
