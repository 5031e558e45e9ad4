#include <algorithm>

#include "base/order.hpp"
#include "base/text.hpp"
#include "roles/assembly/scores/families.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/evidence.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// With more patterns than this the columns are models, and none looks for classes that no row has.
constexpr std::size_t most_families = 64;

/// Finds which lone score columns are one model's, with one column for each class.
class Arranger {
 public:
  Arranger(const Sheet& sheet, const std::vector<std::string>& classes) : sheet_(sheet), finder_(classes) {
    finder_.add_binary_aliases(sheet.truth.front().source->heading.stem);
    for (const auto& scores : sheet.scores)
      (scores.parts.size() == 1 && !scores.source().scored ? lone_ : sets_).push_back(scores);
    taken_.resize(lone_.size());
    hinted_.resize(lone_.size());
  }

  std::vector<Scores> arrange() {
    const auto families = find_families(lone_, finder_);
    for (const auto& family : families) take_family(family, families.size() <= most_families);
    take_summing_runs();
    take_numbered();
    for (std::size_t at = 0; at < lone_.size(); ++at) {
      if (!taken_[at]) sets_.push_back(lone_[at]);
    }
    return sorted_by(std::move(sets_), [](const Scores& set) { return set.source().number; });
  }

 private:
  [[nodiscard]] std::size_t class_count() const { return finder_.classes().size(); }
  [[nodiscard]] const Profile& source(std::size_t column) const { return lone_[column].source(); }

  /// Whether a lone header means its class: "p_cat" and "prob_1" do; "y_score", "vgg1" and "p_no_dropout"
  /// don't.
  [[nodiscard]] bool meant(const Member& member) const {
    const Heading& heading = source(member.column).heading;
    const auto& [label, first, last] = member.mention;
    const HeaderWord& word = heading.words[first];
    if (first == 0 && (word.cues & cue::any_role) != 0) return false;
    const auto rest = heading.stem_without(first, last);
    if (last - first > 1 || !(all_digits(word.text) || polarity_of(word.text))) return true;
    if (all_digits(word.text)) {
      const auto numbered_alike = [&](const Verdicts& verdicts) { return verdicts.stem == heading.stem; };
      if (first == 0 || std::ranges::any_of(sheet_.predicted, numbered_alike))
        return first == 0 && heading.has(cue::probability);
      return (heading.words[first - 1].cues & cue::any_role) != 0 ||
             rest == sheet_.truth.front().source->heading.stem;
    }
    return last == heading.words.size() || (heading.words[last].cues & cue::any_role) != 0;
  }

  /// Adds the columns with the family's prefix and suffix that name no known class.
  void add_siblings(const Family& family, Scores& set, std::vector<std::size_t>& columns) const {
    const Profile& model = source(family.front().column);
    const ClassMention& mention = family.front().mention;
    const auto prefix = std::string_view(model.header).substr(0, model.heading.words[mention.first].begin);
    const auto suffix = std::string_view(model.header).substr(model.heading.words[mention.last - 1].end);
    std::vector<char> spoken_for = taken_;
    for (const auto member : columns) spoken_for[member] = 1;
    for (std::size_t at = 0; at < lone_.size(); ++at) {
      const std::string& header = source(at).header;
      if (spoken_for[at] != 0 || source(at).place.file != model.place.file ||
          header.size() <= prefix.size() + suffix.size() || !header.starts_with(prefix) ||
          !header.ends_with(suffix) ||
          (source(at).heading.cues & cue::any_output & ~model.heading.cues) != 0) {
        continue;
      }
      columns.push_back(at);
      set.parts.push_back(lone_[at].parts.front());
      set.classes.push_back(header.substr(prefix.size(), header.size() - prefix.size() - suffix.size()));
    }
  }

  void take_family(const Family& family, bool look_for_siblings) {
    const Profile& first = source(family.front().column);
    Scores set{.stem = first.heading.stem_without(family.front().mention.first, family.front().mention.last)};
    std::vector<std::size_t> columns;
    for (const auto& [column, mention] : family) {
      columns.push_back(column);
      set.parts.push_back(lone_[column].parts.front());
      set.classes.push_back(finder_.classes()[mention.label]);
      hinted_[column] = mention.label;
    }
    const bool whole = family.size() > 1 && sums_to_one(values_of(set));
    if (look_for_siblings && !(whole && family.size() == class_count() && class_count() == 2)) {
      Scores wider = set;
      auto more = columns;
      add_siblings(family, wider, more);
      const bool logits = first.has(cue::logit) || (family.size() >= 3 && !whole);
      if (more.size() > columns.size() && family.size() + 1 >= class_count() / 2 &&
          (sums_to_one(values_of(wider)) || (logits && more.size() >= 3))) {
        // Classes 1 to 3 beside columns 0 to 2 are matched by position, not by name.
        if (more.size() == class_count() && family.size() < class_count()) return take_unnamed(more);
        return take(std::move(wider), more);
      }
    }
    if (family.size() == 1) {
      if (meant(family.front())) lone_[columns.front()] = std::move(set);
      return;
    }
    // score_0 and score_1 may be two models, which would rise together.
    const bool numbered = all_digits(first.heading.words[family.front().mention.first].text);
    const bool covers = family.size() == class_count();
    if (whole || !numbered ||
        (covers && (family.size() > 2 || first.has(cue::logit) ||
                    correlation(set.parts[0].values, set.parts[1].values) < 0))) {
      take(std::move(set), columns);
    }
  }

  /// Whether the columns are the best, the second best and so on, whichever class is predicted.
  [[nodiscard]] bool ranked(const Scores& set) const {
    if (set.parts.size() < 3 || sheet_.predicted.empty() ||
        sheet_.predicted.front().parts.front().spellings.size() < 2)
      return false;
    const auto rows = spread_rows(set.parts.front().values.size());
    return rows.size() >= 8 && std::ranges::all_of(rows, [&](std::size_t row) {
             return std::ranges::is_sorted(set.parts, std::greater(),
                                           [&](const Numbers& part) { return part.values[row]; });
           });
  }

  void take(Scores set, std::span<const std::size_t> columns) {
    for (const auto column : columns) taken_[column] = 1;
    if (ranked(set)) set = {{set.parts.front()}};
    sets_.push_back(std::move(set));
  }

  void take_unnamed(std::vector<std::size_t> columns) {
    columns = sorted_by(columns, std::identity());
    Scores set{.stem = lone_[columns.front()].stem};
    for (const auto column : columns) {
      set.parts.push_back(lone_[column].parts.front());
      const auto& stem = lone_[column].stem;
      set.stem.erase(std::ranges::mismatch(set.stem, stem).in1, set.stem.end());
    }
    take(std::move(set), columns);
  }

  void take_summing_runs() {
    std::vector<Values> values;
    values.reserve(lone_.size());
    for (std::size_t at = 0; at < lone_.size(); ++at) {
      values.push_back(taken_[at] != 0 || !source(at).in_unit_range() ? Values()
                                                                      : lone_[at].parts.front().values);
    }
    for (const auto [first, size] : runs_summing_to_one(values)) {
      std::vector<std::size_t> columns;
      for (std::size_t at = first; at < first + size; ++at) columns.push_back(at);
      take_unnamed(columns);
      // Of "p_fraud" and "p_not_fraud", one header is enough.
      for (std::size_t side = 0; side < 2 && size == 2 && class_count() == 2; ++side) {
        const Profile& column = source(first + side);
        const auto positive = conventional_positive(finder_.classes());
        const auto negated = [](const HeaderWord& word) { return word.text == "not" || word.text == "non"; };
        auto label = hinted_[first + side];
        if (!label && positive && std::ranges::any_of(column.heading.words, negated)) label = 1 - *positive;
        if (!label || all_digits(column.heading.stem)) continue;
        sets_.back().classes = {finder_.classes()[*label ^ side], finder_.classes()[*label ^ side ^ 1U]};
      }
    }
  }

  /// As many columns as classes, alike but for their last word: logit_0 to logit_2 beside three named
  /// classes.
  void take_numbered() {
    TextMap<std::vector<std::size_t>> alike;
    for (std::size_t at = 0; at < lone_.size(); ++at) {
      const auto count = source(at).heading.words.size();
      if (taken_[at] == 0)
        alike.add(pattern_around(source(at), {0, count - std::min<std::size_t>(count, 1), count}))
            .push_back(at);
    }
    for (const auto& columns : alike.values()) {
      if (columns.size() != class_count() || columns.size() < 2) continue;
      const bool two_logits = source(columns[0]).has(cue::logit) && source(columns[0]).heading.stem == "0" &&
                              source(columns[1]).heading.stem == "1";
      if (columns.size() == 2 ? two_logits : columns.size() != sheet_.predicted.size()) take_unnamed(columns);
    }
  }

  const Sheet& sheet_;
  ClassFinder finder_;
  std::vector<Scores> lone_;
  std::vector<char> taken_;
  std::vector<std::optional<std::size_t>> hinted_;  // the class that a header mentions, meant or not
  std::vector<Scores> sets_;
};

/// Whether the classes are some of the numbers below `count`.
bool index_into(const std::vector<std::string>& classes, std::size_t count) {
  const auto limit = concat(count);
  return std::ranges::all_of(classes, [&](const std::string& name) {
    const auto key = label_key(name);
    return all_digits(key) && std::pair(key.size(), key) < std::pair(limit.size(), limit);
  });
}

/// A pipeline may call the classes 0 and 1 "NEGATIVE" and "POSITIVE".
void translate_flags(std::vector<std::string>& names, const std::vector<std::string>& classes) {
  const auto theirs = conventional_positive(names);
  const auto ours = conventional_positive(classes);
  if (!theirs || !ours) return;
  names[*theirs] = classes[*ours];
  names[1 - *theirs] = classes[1 - *ours];
}

}  // namespace

Attempt<> arrange_scores(Sheet& sheet, const std::vector<std::string>& classes, const Settings& settings) {
  sheet.scores = Arranger(sheet, classes).arrange();
  for (auto& set : sheet.scores) {
    if (set.source().scored) translate_flags(set.classes, classes);
    if (set.parts.size() == 1 || !set.classes.empty()) continue;
    if (settings.class_order && !settings.class_order->empty()) {
      set.classes = *settings.class_order;
      if (set.classes.size() == set.parts.size()) continue;
      return refuse(Cause::bad_setting,
                    concat("--class-order names ", counted(set.classes.size(), "class", "classes"),
                           ", but each row has ", counted(set.parts.size(), "score"), "."));
    }
    if (set.parts.size() > classes.size() && index_into(classes, set.parts.size())) {
      for (std::size_t label = 0; label < set.parts.size(); ++label) set.classes.push_back(concat(label));
    }
  }
  return {};
}

}  // namespace hitmiss
