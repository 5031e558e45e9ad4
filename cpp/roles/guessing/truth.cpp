#include <algorithm>

#include "base/order.hpp"
#include "roles/guessing/truth_points.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

using namespace truth_points;

bool could_be_truth(const Profile& column, const Witnesses& witnesses) {
  if (column.vectors || column.filled == 0 || column.identifies()) return false;
  if (column.has(cue::truth))
    return !(column.has(cue::any_score) && (column.fractional || !column.has(cue::score)) &&
             column.in_unit_range());
  if (fold_case(column.header) == "output")
    return column.categorical() && !std::ranges::contains(witnesses.labels, &column);
  return !named_as_output(column) && !column.has(cue::any_score);
}

/// Hugging Face's pipelines and old PyCaret call their prediction "label", with its "score" straight after.
const Profile* prediction_called_label(const Profiles& candidates, const Witnesses& witnesses) {
  if (!witnesses.labels.empty() || witnesses.scores.size() != 1) return nullptr;
  const Profile& score = *witnesses.scores.front();
  for (const Profile* label : candidates) {
    if (!label->heading.only(cue::label) || label->place.index + 1 != score.place.index) continue;
    const auto rival = [&](const Profile* other) {
      return !other->has(cue::feature | cue::derived) && share_most_classes(*other, *label) &&
             tracks(*other, *label) && agreement(*other, *label) < 1;
    };
    const bool no_accident = score.least >= 0.5 || label->keys.size() > 2 || score.rows >= 20;
    if (no_accident && stems_from(*label, score) && std::ranges::any_of(candidates, rival)) return label;
  }
  return nullptr;
}

/// Whether the scores alone give `labels`: by a threshold on the first, or by which is the highest.
bool decided_by(const Profiles& scores, const Profile& labels) {
  if (labels.keys.size() <= 2) return thresholds(*scores.front(), labels);
  const auto usable = [&](const Profile* score) {
    return !score->numbers.empty() && score->place.file == labels.place.file;
  };
  if (!std::ranges::all_of(scores, usable)) return false;
  std::vector<std::uint16_t> label_of(scores.size(), Profile::no_code);
  for (std::size_t row = 0; row < labels.rows; ++row) {
    const auto highest =
        std::ranges::max_element(scores, {}, [&](const Profile* score) { return score->numbers[row]; });
    const auto before =
        std::exchange(label_of[static_cast<std::size_t>(highest - scores.begin())], labels.codes[row]);
    if (before != Profile::no_code && before != labels.codes[row]) return false;
  }
  return true;
}

/// Whether the scores give `column`, but not a rival with its classes and about as good a name.
bool made_from_scores(const Profile& column, const Profiles& candidates, const Witnesses& witnesses) {
  if (!witnesses.labels.empty() || witnesses.scores.empty() || column.rows < 20 ||
      !decided_by(witnesses.scores, column))
    return false;
  const int own = name_points(column, witnesses);
  return std::ranges::any_of(candidates, [&](const Profile* rival) {
    return name_points(*rival, witnesses) >= (own == says_label ? convincing : own) &&
           !rival->has(cue::feature) && share_most_classes(*rival, column) && tracks(*rival, column) &&
           !decided_by(witnesses.scores, *rival);
  });
}

/// Whether two columns of one file say the same in any terms, as names and their numbers do.
bool twins(const Profile& first, const Profile& second) { return first.codes == second.codes; }

/// The truth where no header points to it, if values leave only one candidate.
const Profile* only_possible(const Profiles& all, const Scope& scope, const Witnesses& witnesses) {
  const bool little_else = scope.truth.size() <= 4;
  if (all.size() == 1 &&
      (little_else || (witnesses.labels.empty() && !all.front()->has(cue::feature | cue::derived))))
    return all.front();
  auto candidates =
      those(all, [](const Profile& column) { return !column.has(cue::feature | cue::derived); });
  if (candidates.size() == 2 && candidates[0]->rows >= 20 && candidates[0]->keys == candidates[1]->keys &&
      twins(*candidates[0], *candidates[1]))
    candidates.pop_back();
  if (!witnesses.labels.empty()) {
    const Profile& predicted = *witnesses.labels.front();
    auto sharing =
        those(candidates, [&](const Profile& column) { return share_most_classes(column, predicted); });
    if (sharing.size() > 1 && predicted.rows >= 30) {
      sharing =
          those(sharing, [&](const Profile& column) { return column.keys.size() == predicted.keys.size(); });
    }
    return sharing.size() == 1 && (scope.apart || tracks(*sharing.front(), predicted)) ? sharing.front()
                                                                                       : nullptr;
  }
  if (candidates.size() == 1) return candidates.front();
  const auto two_valued = those(candidates, [](const Profile& column) { return column.keys.size() == 2; });
  if (two_valued.size() == 1 && !witnesses.scores.empty() && two_valued.front()->flags())
    return two_valued.front();
  // Of two label columns beside a score, the prediction is the one that the score decides.
  const auto scores = those(scope.outputs, [](const Profile& column) { return column.fractional; });
  if (candidates.size() != 2 || scores.size() != 1 || !little_else) return nullptr;
  const auto undecided =
      those(candidates, [&](const Profile& column) { return !stems_from(column, *scores[0]); });
  return undecided.size() == 1 && share_most_classes(*candidates[0], *candidates[1]) ? undecided.front()
                                                                                     : nullptr;
}

/// Whether a column that only hints at being the truth, as "death_30d" does, is also the one that the outputs
/// follow.
bool followed_most(const Profiles& ranked, const Witnesses& witnesses) {
  if (witnesses.first() == nullptr) return false;
  const Profile& output = *witnesses.first();
  const double own = association(output, *ranked.front());
  return output.rows >= 30 && own >= 0.25 && std::ranges::all_of(ranked, [&](const Profile* column) {
           return association(output, *column) <= own;
         });
}

/// A column that the output clearly follows while it ignores the best named one, such as a feature "default".
const Profile* followed_instead(const Profiles& ranked, const Witnesses& witnesses) {
  if (witnesses.first() == nullptr) return nullptr;
  const Profile& output = *witnesses.first();
  if (output.rows < 50 || name_points(*ranked.front(), witnesses) >= mentioned ||
      may_foretell(output, *ranked.front()))
    return nullptr;
  const auto followed = those(ranked, [&](const Profile& column) {
    return !column.has(cue::feature | cue::derived) &&
           (association(output, column) >= 0.35 ||
            (agreement(output, column) >= 0.7 && tracks(output, column)));
  });
  return followed.empty() || followed.front() == ranked.front() ? nullptr : followed.front();
}

/// Of a truth and its twins, the one that the settings or the scores speak of; else flags, which need no
/// question.
const Profile* best_twin(const Profile* truth, const Profiles& ranked, const Witnesses& witnesses,
                         const Settings& settings) {
  const auto usable = those(ranked, [&](const Profile& column) {
    const auto shared = [&](const Profile* predicted) { return share_a_class(column, *predicted); };
    return twins(column, *truth) && name_points(column, witnesses) >= convincing &&
           (witnesses.labels.empty() || std::ranges::any_of(witnesses.labels, shared));
  });
  const auto named = label_key(settings.positive.value_or(settings.score_class.value_or("")));
  auto preferred =
      those(usable, [&](const Profile& column) { return std::ranges::contains(column.keys, named); });
  preferred.append_range(
      those(usable, [&](const Profile& column) { return classes_named(column, witnesses.scores); }));
  preferred.append_range(those(usable, [](const Profile& column) { return column.flags(); }));
  return preferred.empty() ? truth : preferred.front();
}

Attempt<> ask_for_truth(const Profiles& ranked, const Settings& settings) {
  if (ranked.empty()) {
    return ask_user({.message = "No column holds the true classes. If they are in another file, add that "
                                "file and open both together.",
                     .option = "--truth-file"});
  }
  Question question{"Which column holds the true classes? If none does, add the file with the truth.",
                    "--truth"};
  for (const Profile* column : std::span(ranked).first(std::min(ranked.size(), most_choices))) {
    question.choices.push_back(
        choose(settings, &Settings::truth, "--truth", {column->reference}, column->name));
  }
  return ask_user(std::move(question));
}

}  // namespace

Attempt<> pick_truth(const Scope& scope, const Settings& settings, Picks& picks) {
  Witnesses witnesses = find_witnesses(scope, picks);
  const auto possible = those(picks.free_among(scope.truth),
                              [&](const Profile& column) { return could_be_truth(column, witnesses); });
  auto ranked = those(possible, [](const Profile& column) { return column.categorical(); });
  if (const Profile* label = scope.apart ? nullptr : prediction_called_label(ranked, witnesses)) {
    witnesses.labels = {label};
    std::erase(ranked, label);
  }
  ranked = those(ranked, [&](const Profile& column) { return !made_from_scores(column, ranked, witnesses); });
  const auto points_of = [&](const Profile* column) {
    return name_points(*column, witnesses) + value_points(*column, witnesses);
  };
  // On equal points, a known feature comes last.
  ranked = sorted_by(ranked, [&](const Profile* column) {
    return (column->has(cue::feature) ? 0.5 : 0) - points_of(column);
  });
  std::vector<int> points(ranked.size());
  std::ranges::transform(ranked, points.begin(), points_of);
  const int best = points.empty() ? 0 : points.front();

  // A continuous truth is picked all the same, to be refused with the reason.
  const bool classified = best >= convincing && !witnesses.labels.empty();
  const auto probability = [](const Profile* score) {
    return score->has(cue::probability) && score->in_unit_range();
  };
  // Beside a probability and a column of classes, "y" is a coordinate.
  const bool plain_only = !ranked.empty() && std::ranges::any_of(witnesses.scores, probability);
  for (const Profile* column : possible) {
    const int own = name_points(*column, witnesses);
    const bool nothing_else = ranked.empty() && !column->in_unit_range() && scope.truth.size() > 1;
    const bool better = own >= (plain_only ? echoed : says_label) &&
                        own > (ranked.empty() ? 0 : name_points(*ranked.front(), witnesses));
    if (column->continuous() && !classified && (better || nothing_else)) {
      picks.truth = {column};
      return {};
    }
  }

  // A plain name wins even with values that don't fit, which a note or a question then tells of.
  bool settled = best >= convincing || (best > 0 && name_points(*ranked.front(), witnesses) >= says_label &&
                                        (points.size() == 1 || points[1] <= 0));
  settled = settled || (best >= hints && followed_most(ranked, witnesses));
  for (std::size_t at = 1; at < points.size() && points[at] == best; ++at)
    settled = settled && twins(*ranked.front(), *ranked[at]);
  if (const Profile* rival = settled ? followed_instead(ranked, witnesses) : nullptr) {
    std::erase(ranked, rival);
    ranked.insert(ranked.begin(), rival);
    picks.truth = {rival};
    return ask_for_truth(ranked, settings);
  }
  const Profile* truth = settled ? best_twin(ranked.front(), ranked, witnesses, settings)
                                 : only_possible(ranked, scope, witnesses);
  if (!ranked.empty()) picks.truth = {truth == nullptr ? ranked.front() : truth};
  return truth == nullptr ? ask_for_truth(ranked, settings) : Attempt<>{};
}

}  // namespace hitmiss
