#include "roles/guessing/truth_points.hpp"

#include <algorithm>
#include <array>

#include "roles/names/class_finder.hpp"

namespace hitmiss {
namespace {

using namespace truth_points;

/// So many outputs are enough to compare candidates with.
constexpr std::size_t most_witnesses = 16;

/// PyCaret and Azure ML append their prediction straight after the target.
constexpr std::array<std::string_view, 3> appended_headers{"prediction_label", "Label", "Scored Labels"};

void add_stem_parts(const Profile& output, Witnesses& witnesses) {
  const std::span words(output.heading.words);
  for (std::size_t first = 0; first < words.size(); ++first) {
    for (std::size_t size = 1; size <= std::min<std::size_t>(4, words.size() - first); ++size) {
      witnesses.stem_parts.add(squash(words.subspan(first, size)));
    }
  }
}

}  // namespace

Witnesses find_witnesses(const Scope& scope, const Picks& picks) {
  Witnesses found{.labels = picks.predicted, .scores = picks.scores};
  bool bare = false;
  if (!picks.has_outputs()) {
    const auto free = picks.free_among(scope.outputs);
    auto outputs = those(free, named_as_output);
    // Beside a prediction, "output" may be what was to be predicted.
    const auto others = those(outputs, [](const Profile& column) {
      return fold_case(column.header) != "output" || !column.categorical();
    });
    if (!others.empty()) outputs = others;
    const auto firm = those(
        outputs, [](const Profile& column) { return !loosely_named(column) || !column.has(cue::loose); });
    if (!firm.empty()) outputs = firm;
    if (outputs.empty())
      outputs =
          those(free, [](const Profile& column) { return doubtful_score(column) && column.in_unit_range(); });
    // A submission has only ids and the truth's own header.
    bare = scope.apart && outputs.empty();
    if (bare) outputs = those(free, [](const Profile& column) { return !column.identifies(); });
    for (const Profile* column : outputs) {
      const bool score =
          !column->scored && (column->fractional || column->vectors || column->has(cue::any_score));
      (score ? found.scores : found.labels).push_back(column);
    }
  }
  for (auto* columns : {&found.labels, &found.scores}) {
    columns->resize(std::min(columns->size(), most_witnesses));
    for (const Profile* column : *columns) {
      if (!bare && !column->has(cue::any_output)) continue;
      found.stems.add(column->heading.stem);
      add_stem_parts(*column, found);
    }
  }
  return found;
}

int name_points(const Profile& column, const Witnesses& witnesses) {
  const Heading& heading = column.heading;
  const bool has_name =
      !heading.stem.empty() && !all_digits(heading.stem) && !heading.has(cue::model | cue::run);
  const bool echo = has_name && witnesses.stems.contains(heading.stem);
  if (heading.has(cue::derived | cue::weight | cue::count | cue::model) && !echo) return -hints;
  if (heading.has(cue::truth)) {
    if (heading.stem.empty()) return says_truth + (heading.has(cue::label) ? 1 : 0);
    return echo || heading.has(cue::label | cue::outcome) ? echoed + 1 : convincing;
  }
  if (echo) return echoed;
  if (heading.has(cue::label) && heading.stem.empty()) return says_label;
  if (heading.has(cue::feature)) return 0;
  if (has_name && heading.stem.size() > 2 && witnesses.stem_parts.contains(heading.stem) &&
      !column.continuous())
    return mentioned;
  if (heading.has(cue::label) || heading.only(cue::outcome)) return convincing;
  if (!heading.has(cue::outcome)) return 0;
  return heading.words.front().text == "is" || heading.words.front().text == "has" ? convincing : hints;
}

bool classes_named(const Profile& column, const Profiles& scores) {
  if (column.numeric || column.flags() || scores.empty()) return false;
  const ClassFinder finder(column.keys);
  return std::ranges::any_of(scores, [&](const Profile* score) {
    return std::ranges::any_of(
        finder.mentions(score->header, score->heading), [&](const ClassMention& mention) {
          return (score->heading.words[mention.first].cues & (cue::any_role | cue::model_name)) == 0;
        });
  });
}

int value_points(const Profile& column, const Witnesses& witnesses) {
  if (witnesses.labels.empty()) {
    if (classes_named(column, witnesses.scores)) return fitting_values;
    const bool lone_score = witnesses.scores.size() == 1 && !witnesses.scores.front()->vectors;
    return lone_score && column.keys.size() > 2 ? unfitting_values : 0;
  }
  int points = unfitting_values;
  for (const Profile* predicted : witnesses.labels) {
    if (!share_a_class(column, *predicted)) continue;
    const bool telling = !column.numeric && !column.flags();  // numbers and flags are shared by chance
    const bool appended = std::ranges::contains(appended_headers, predicted->header) &&
                          predicted->place.index == column.place.index + 1 && !column.has(cue::feature) &&
                          tracks(column, *predicted);
    if ((appended || telling) && share_most_classes(column, *predicted)) return fitting_values;
    points = 0;
  }
  return points;
}

}  // namespace hitmiss
