#include "roles/guessing/output_names.hpp"

#include <algorithm>
#include <array>

#include "roles/relations.hpp"

namespace hitmiss {
namespace {

/// "p_true_class" gives the answer away, while "p_real" is the probability of a class called real.
bool speaks_of_truth(const Profile& column) {
  constexpr std::array<std::string_view, 6> words{"true", "truth", "gt", "gold", "actual", "correct"};
  if (!column.has(cue::truth)) return false;
  return !column.has(cue::any_score) || !column.in_unit_range() ||
         std::ranges::any_of(column.heading.words,
                             [&](const HeaderWord& word) { return std::ranges::contains(words, word.text); });
}

/// "pred_error" and "prediction_time" are about an output; "pred_threshold_50" and "prob_fold2" are outputs.
bool about_an_output(const Profile& column) {
  const auto& words = column.heading.words;
  if (!column.has(cue::derived)) return false;
  const auto of_run = [](const HeaderWord& word) {
    return (word.cues & cue::derived) == 0 || (word.cues & cue::run) != 0;
  };
  const bool fits = column.flags() || (column.in_unit_range() && all_digits(words.back().text));
  return !(fits && column.distinct > 1 && column.has(cue::any_output) && std::ranges::all_of(words, of_run));
}

/// Whether the header holds only words for roles and models, and numbers.
bool names_only_a_model(const Heading& heading) {
  return heading.has(cue::model | cue::model_name) &&
         std::ranges::all_of(heading.words, [](const auto& word) {
           return (word.cues & (cue::any_role | cue::model | cue::model_name)) != 0 || all_digits(word.text);
         });
}

}  // namespace

bool named_as_output(const Profile& column) {
  if (column.scored) return !column.has(cue::truth);
  const Heading& heading = column.heading;
  const bool numbers = !column.numbers.empty() || column.vectors;
  const bool row_names = heading.has(cue::id) && column.unique() && column.categorical() && column.rows >= 8;
  if (column.filled == 0 || row_names || about_an_output(column) || speaks_of_truth(column)) return false;
  if (heading.has(cue::predicted)) return squash(heading.words) != "hat";  // alone, it is the leverage

  const bool of_model = heading.has(cue::model | cue::model_name);
  if (!numbers) return of_model && !heading.only(cue::model | cue::id) && !column.unique();
  if (heading.has(cue::logit) ||
      (heading.has(cue::logarithm) && heading.has(cue::probability) && column.most <= 0))
    return true;
  // Without a sign, a margin is the lead of the best class over the next.
  if (heading.only(cue::margin) && !column.vectors && column.least >= 0) return false;
  // "P" is phosphorus too, unless it lies between 0 and 1.
  if (heading.has(cue::probability)) {
    return column.in_unit_range() || column.vectors ||
           (heading.stem.empty() && squash(heading.words).size() > 2);
  }
  if (heading.has(cue::any_score)) return heading.stem.empty() || of_model || all_digits(heading.stem);
  if (heading.has(cue::feature | cue::id | cue::weight | cue::count)) return false;
  return of_model && (column.fractional || !heading.only(cue::model));
}

bool may_foretell(const Profile& column, const Profile& truth) {
  if (column.place.file != truth.place.file || column.rows < 30 || column.vectors) return true;
  if (gives_classes(column, truth)) return truth.keys.size() < 2 || tracks(column, truth);
  return truth.keys.size() != 2 || association(column, truth) >= 0.15;
}

bool loosely_named(const Profile& column) {
  const Heading& heading = column.heading;
  if (heading.only(cue::probability) && squash(heading.words).size() <= 2) return column.flags();
  const auto firm = [](const HeaderWord& word) {
    return (word.cues & cue::any_output) != 0 && (word.cues & cue::loose) == 0;
  };
  if (std::ranges::any_of(heading.words, firm)) return false;
  return !heading.has(cue::any_output) ||
         !(heading.stem.empty() || all_digits(heading.stem) || heading.has(cue::model | cue::model_name));
}

Profiles named_outputs(const Profiles& columns, const Profile& truth) {
  const auto named = those(columns, named_as_output);
  const auto firm = those(named, [](const Profile& column) { return !loosely_named(column); });
  // Where the plain outputs bear no model's name, there is little reason to expect a second model.
  const bool one_model = !firm.empty() && std::ranges::none_of(firm, [](const Profile* column) {
    return column->has(cue::model | cue::model_name);
  });
  const auto gives_labels = [&](const Profile* column) { return gives_classes(*column, truth); };
  const bool firm_labels = std::ranges::any_of(firm, gives_labels);
  return those(named, [&](const Profile& column) {
    if (!loosely_named(column)) return true;
    if (column.scored) return firm.empty() || could_be_output(column, truth);
    const std::string& stem = column.heading.stem;
    const auto same_stem = [&](const Profile* other) { return other->heading.stem == stem; };
    if (!stem.empty() && (same_stem(&truth) || std::ranges::any_of(firm, same_stem))) return true;
    if (names_only_a_model(column.heading)) {
      return !one_model || !gives_labels(&column) || firm_labels || may_foretell(column, truth);
    }
    return could_be_output(column, truth) && (!one_model || may_foretell(column, truth));
  });
}

bool doubtful_score(const Profile& column) {
  if (column.heading.only(cue::margin)) return false;
  return column.has(cue::any_score | cue::marker) && !column.numbers.empty() && !column.flags() &&
         !column.has(cue::derived | cue::truth | cue::id) && squash(column.heading.words).size() > 2;
}

bool gives_classes(const Profile& column, const Profile& truth) {
  if (!column.categorical() || !column.scored_classes.empty()) return false;
  if (column.numbers.empty()) return true;
  if (column.fractional) return truth.fractional;
  if (column.has(cue::label) && !column.has(cue::any_score)) return true;
  if (column.has(cue::any_score)) return false;
  // Many whole numbers for two classes are points. A sample of a sorted file may show only two of many.
  const bool two_classes =
      truth.complete ? truth.keys.size() <= 2 : truth.flags() && agreement(column, truth) < 0.5;
  return !two_classes || column.keys.size() <= 3 || agreement(column, truth) >= 0.5;
}

bool could_be_output(const Profile& column, const Profile& truth) {
  if (column.scored || gives_classes(column, truth)) return share_a_class(column, truth);
  return column.vectors || column.in_unit_range() || column.least < 0;
}

bool vague_score(const Profile& column) {
  const Heading& heading = column.heading;
  if (column.numbers.empty() ||
      heading.has(cue::predicted | cue::label | cue::outcome | cue::model | cue::model_name))
    return false;
  return heading.stem.empty() ? heading.only(cue::score)
                              : heading.has(cue::probability) && !all_digits(heading.stem);
}

TextIndex stems_of(const Profiles& columns) {
  TextIndex stems;
  for (const Profile* column : columns) {
    if (!column->heading.stem.empty() && !all_digits(column->heading.stem)) stems.add(column->heading.stem);
  }
  return stems;
}

}  // namespace hitmiss
