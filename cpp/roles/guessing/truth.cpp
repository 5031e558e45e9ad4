#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/class_finder.hpp"

namespace hitmiss {
namespace {

// Points for being the truth. A column is taken if it alone has the most, and at least `convincing`.
constexpr int says_truth = 12;     // y_true, actual
constexpr int echoed = 10;         // churn beside churn_pred; true_species
constexpr int says_label = 8;      // label, class, target
constexpr int convincing = 6;      // outcome, sentiment_label, is_fraud
constexpr int hints = 3;           // smoking_status
constexpr int fitting_values = 6;  // has the classes that the outputs give or name
constexpr int unfitting_values = -5;

/// So many outputs are enough to compare candidates with.
constexpr std::size_t most_witnesses = 16;

/// The outputs that are known before the truth is.
struct Witnesses {
  Profiles labels;
  Profiles scores;
  std::unordered_set<std::string> stems;
};

Witnesses find_witnesses(const Scope& scope, const Picks& picks) {
  Witnesses found{.labels = picks.predicted, .scores = picks.scores};
  if (!picks.has_outputs()) {
    for (const Profile* column : picks.free_among(scope.outputs)) {
      if (!named_as_output(*column) && !scope.apart) continue;
      found.stems.insert(column->heading.stem);
      if (column->fractional || column->vectors || column->has(cue::any_score)) {
        found.scores.push_back(column);
      } else if (column->has(cue::predicted | cue::model_name | cue::label)) {
        found.labels.push_back(column);
      }
    }
  }
  for (auto* columns : {&found.labels, &found.scores}) {
    for (const Profile* column : *columns) found.stems.insert(column->heading.stem);
    columns->resize(std::min(columns->size(), most_witnesses));
  }
  return found;
}

/// Whether `labels` is what a threshold makes of `score`, or `score` is a confidence in it.
bool stems_from(const Profile& labels, const Profile& score) {
  if (labels.place.file != score.place.file || !labels.categorical() || score.numbers.empty()) return false;
  const auto classes = static_cast<double>(labels.keys.size());
  if (score.in_unit_range() && score.least >= 1 / std::max(classes, 2.0)) return true;
  return classes == 2 && split_by_class(score.numbers, labels.codes, 0.5).upper();
}

bool could_be_truth(const Profile& column) {
  if (column.vectors || column.filled == 0) return false;
  if (column.has(cue::truth)) return !column.has(cue::probability | cue::logit | cue::confidence);
  return !named_as_output(column) && !column.has(cue::any_score) && !column.identifies();
}

int name_points(const Profile& column, const Witnesses& witnesses) {
  const Heading& heading = column.heading;
  const bool echo = !heading.stem.empty() && witnesses.stems.contains(heading.stem);
  if (heading.has(cue::derived | cue::weight | cue::count | cue::model) && !echo) return -hints;
  if (heading.has(cue::truth)) {
    if (heading.stem.empty()) return says_truth + (heading.has(cue::label) ? 1 : 0);
    return echo || heading.has(cue::label | cue::outcome) ? echoed + 1 : convincing;
  }
  if (echo) return echoed;
  if (heading.has(cue::feature)) return -hints;
  if (heading.has(cue::label)) return heading.stem.empty() ? says_label : convincing;
  if (heading.only(cue::outcome)) return convincing;
  if (!heading.has(cue::outcome)) return 0;
  return heading.words.front().text == "is" || heading.words.front().text == "has" ? convincing : hints;
}

/// Whether the header of a score names one of the column's classes, as p_malignant does.
bool classes_named(const Profile& column, const Profiles& scores) {
  if (column.numeric || column.flags() || scores.empty()) return false;
  const ClassFinder finder(column.keys);
  return std::ranges::any_of(scores, [&](const Profile* score) {
    return std::ranges::any_of(finder.mentions(score->header, score->heading),
                               [&](const ClassMention& mention) {
                                 return (score->heading.words[mention.first].cues & cue::any_role) == 0;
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
    // Numbers and flags are shared by chance. PyCaret appends its label straight after the target.
    const bool telling = !column.numeric && !column.flags();
    const bool appended = predicted->header == "prediction_label" &&
                          predicted->place.file == column.place.file &&
                          predicted->place.index == column.place.index + 1 && !column.has(cue::feature);
    if (appended || (telling && share_most_classes(column, *predicted))) return fitting_values;
    points = 0;
  }
  return points;
}

/// Hugging Face's pipelines and old PyCaret call their prediction "label", with its "score" straight after.
const Profile* prediction_called_label(const Profiles& candidates, const Witnesses& witnesses) {
  if (!witnesses.labels.empty() || witnesses.scores.size() != 1) return nullptr;
  const Profile& score = *witnesses.scores.front();
  for (const Profile* label : candidates) {
    if (!label->heading.only(cue::label) || label->place.index + 1 != score.place.index) continue;
    const auto rival = [&](const Profile* other) {
      return other != label && !other->has(cue::feature | cue::derived) &&
             share_most_classes(*other, *label) && agreement(*other, *label) > 0.5;
    };
    const bool confident = score.least >= 0.5 || label->keys.size() > 2 || score.rows >= 20;
    if (confident && stems_from(*label, score) && std::ranges::any_of(candidates, rival)) return label;
  }
  return nullptr;
}

/// Whether `column` gives the predicted class more often than chance would.
bool tracks(const Profile& column, const Profile& predicted) {
  if (column.numbers.empty() || predicted.numbers.empty()) return agreement(column, predicted) > 0.5;
  return column.place.file == predicted.place.file && correlation(column.numbers, predicted.numbers) > 0.2;
}

/// The truth where no header points to it, if values leave only one candidate.
const Profile* only_possible(Profiles candidates, const Scope& scope, const Witnesses& witnesses) {
  candidates =
      those(candidates, [](const Profile& column) { return !column.has(cue::feature | cue::derived); });
  if (!witnesses.labels.empty()) {
    if (candidates.size() == 1 && scope.truth.size() <= 3) return candidates.front();
    const Profile& predicted = *witnesses.labels.front();
    auto sharing =
        those(candidates, [&](const Profile& column) { return share_most_classes(column, predicted); });
    if (sharing.size() > 1 && predicted.rows >= 30) {
      sharing =
          those(sharing, [&](const Profile& column) { return column.keys.size() == predicted.keys.size(); });
    }
    if (sharing.size() != 1) return nullptr;
    return scope.apart || candidates.size() == 1 || tracks(*sharing.front(), predicted) ? sharing.front()
                                                                                        : nullptr;
  }
  if (candidates.size() == 1) return candidates.front();
  const auto two_valued = those(candidates, [](const Profile& column) { return column.keys.size() == 2; });
  if (two_valued.size() == 1 && !witnesses.scores.empty() && two_valued.front()->flags())
    return two_valued.front();
  // Of two label columns beside a score, the prediction is the one that the score decides.
  const auto scores = those(scope.outputs, [](const Profile& column) { return column.fractional; });
  if (candidates.size() != 2 || scores.size() != 1 || scope.truth.size() > 4) return nullptr;
  const auto undecided =
      those(candidates, [&](const Profile& column) { return !stems_from(column, *scores[0]); });
  return undecided.size() == 1 && share_most_classes(*candidates[0], *candidates[1]) ? undecided.front()
                                                                                     : nullptr;
}

Step<> ask_for_truth(const Profiles& ranked, const Settings& settings) {
  if (ranked.empty()) {
    return ask_user({.message =
                         "No column holds the true classes. If they are in another file, add that file "
                         "and open both together.",
                     .option = "--truth-file"});
  }
  Question question{
      .message = "Which column holds the true classes? If none does, add the file with the truth.",
      .option = "--truth"};
  for (const Profile* column : std::span(ranked).first(std::min(ranked.size(), most_choices))) {
    question.choices.push_back(
        choose(settings, &Settings::truth, "--truth", {column->reference}, column->name));
  }
  return ask_user(std::move(question));
}

}  // namespace

Step<> pick_truth(const Scope& scope, const Settings& settings, Picks& picks) {
  Witnesses witnesses = find_witnesses(scope, picks);
  const auto possible = those(picks.free_among(scope.truth), could_be_truth);
  auto candidates = those(possible, [](const Profile& column) { return column.categorical(); });
  if (const Profile* label = scope.apart ? nullptr : prediction_called_label(candidates, witnesses)) {
    witnesses.labels = {label};
    std::erase(candidates, label);
  }

  std::vector<std::pair<int, std::size_t>> order;  // points negated, so that ties keep the file's order
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    order.emplace_back(-name_points(*candidates[at], witnesses) - value_points(*candidates[at], witnesses),
                       at);
  }
  std::ranges::sort(order);
  Profiles ranked;
  for (const auto& [points, at] : order) ranked.push_back(candidates[at]);
  const int best = order.empty() ? 0 : -order.front().first;

  // A continuous truth is picked all the same, to be refused with the reason.
  const bool classified = best >= convincing && std::ranges::any_of(witnesses.labels, &Profile::categorical);
  for (const Profile* column : possible) {
    const int points = name_points(*column, witnesses);
    const bool nothing_else = ranked.empty() && !column->in_unit_range() && scope.truth.size() > 1;
    if (column->continuous() && !classified && ((points >= says_label && points > best) || nothing_else)) {
      picks.truth = {column};
      return {};
    }
  }

  bool settled = best >= convincing;
  for (std::size_t at = 1; at < order.size() && order[at].first == order.front().first; ++at) {
    settled = settled && agreement(*ranked.front(), *ranked[at]) == 1;
  }
  const Profile* truth = settled ? ranked.front() : only_possible(ranked, scope, witnesses);
  // Predictions in other words than the truth's are reported, with a note.
  if (truth == nullptr && best > 0 && name_points(*ranked.front(), witnesses) >= says_label &&
      (order.size() == 1 || order[1].first >= 0)) {
    truth = ranked.front();
  }
  if (!ranked.empty()) picks.truth = {truth == nullptr ? ranked.front() : truth};
  return truth == nullptr ? ask_for_truth(ranked, settings) : Step<>{};
}

}  // namespace hitmiss
