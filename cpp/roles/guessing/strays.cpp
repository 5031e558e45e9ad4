#include <algorithm>
#include <cmath>

#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

/// Among more lone scores than this, one that ends in an unknown word is more likely a class's than a
/// feature.
constexpr std::size_t few_scores = 4;

/// Predictions in other terms than the truth's, such as names beside numbers.
void drop_other_terms(const Profile& truth, Picks& picks) {
  const auto sharing =
      those(picks.predicted, [&](const Profile& column) { return share_a_class(column, truth); });
  std::erase_if(picks.predicted, [&](const Profile* column) {
    // A sample of a sorted file may lack the classes that a poor model predicts.
    const bool clear = truth.complete || column->numeric != truth.numeric || column->keys.size() > 2;
    // Beside a score, "predicted_at" and "prediction_reason" are remarks.
    const auto& stem = column->heading.stem;
    const bool remark = !picks.scores.empty() && !stem.empty() && stem != truth.heading.stem &&
                        !column->has(cue::model | cue::model_name);
    return clear && (remark || !sharing.empty()) && !share_a_class(*column, truth);
  });
}

/// The outputs that bear the name of another column than the truth, unless that is a copy of it.
void drop_other_targets(const Profile& truth, const Profiles& pool, Picks& picks) {
  if (!stems_of(picks.outputs()).contains(truth.heading.stem)) return;
  const TextIndex targets = stems_of(those(picks.free_among(pool), [&](const Profile& column) {
    return !column.has(cue::any_output) && agreement(column, truth) != 1;
  }));
  const auto strays = those(picks.outputs(), [&](const Profile& column) {
    return column.heading.stem != truth.heading.stem && targets.contains(column.heading.stem);
  });
  picks.predicted = without(picks.predicted, strays);
  picks.scores = without(picks.scores, strays);
}

/// The second and later of a top k, which never agree with the first.
void drop_runners_up(const Profile& truth, Picks& picks) {
  if (picks.predicted.size() < 2 || truth.keys.size() <= 2 || truth.rows < 8) return;
  const Profile& first = *picks.predicted.front();
  picks.predicted =
      those(picks.predicted, [&](const Profile& column) { return agreement(column, first) != 0; });
}

/// A pipeline's whole answers often stand beside the labels, and maybe the scores, that were taken out of
/// them.
void drop_unpacked_copies(Picks& picks) {
  for (const Profile* whole : those(picks.predicted, [](const Profile& column) { return column.scored; })) {
    const auto copies = those(picks.predicted, [&](const Profile& column) {
      return !column.scored && agreement(column, *whole) == 1;
    });
    if (!copies.empty())
      picks.predicted = without(picks.predicted, picks.scores.empty() ? copies : Profiles{whole});
  }
}

/// Whether a score follows another so closely that it is the same model's, or another model's of the same
/// truth.
bool goes_with(const Profile& score, const Profile& other) {
  if (score.place.file != other.place.file) return true;
  return !other.numbers.empty() &&
         (rise_together(score.numbers, other.numbers) ||
          std::abs(correlation(score.numbers, other.numbers)) >= (score.in_unit_range() ? 0.5 : 0.9));
}

/// Vague scores that describe the cases, where another output is there to be the model's.
void drop_features(const Profile& truth, const Profiles& in_sets, Picks& picks) {
  Profiles labels = picks.predicted;
  labels.push_back(&truth);
  const TextIndex owners = stems_of(labels);
  const Profiles lone = without(picks.scores, in_sets);
  const auto vague = those(lone, [&](const Profile& column) {
    const auto& stem = column.heading.stem;
    return vague_score(column) && !owners.contains(stem) && !truth.key_index.contains(stem) &&
           (stem.empty() || lone.size() <= few_scores) && !stems_from(*labels.front(), column);
  });

  const auto worded = those(vague, [](const Profile& column) { return column.has(cue::feature); });
  if (worded.size() < picks.outputs().size()) picks.scores = without(picks.scores, worded);

  const auto suspects = those(vague, [&](const Profile& column) {
    return unrelated(column, truth) || !could_be_output(column, truth) ||
           (column.heading.stem.empty() && truth.keys.size() > 2);
  });
  const Profiles believed = without(picks.scores, suspects);
  // Beside "xgb_prob", "ours_prob" is a model however poor. Beside "y_prob", no name was to be expected.
  const bool nameless = std::ranges::any_of(believed, [&](const Profile* column) {
    return column->heading.stem.empty() || column->heading.stem == truth.heading.stem;
  });
  const auto features = those(suspects, [&](const Profile& column) {
    const auto followed = [&](const Profile* other) { return goes_with(column, *other); };
    return (column.heading.stem.empty() ? !believed.empty() : nameless) &&
           std::ranges::none_of(believed, followed);
  });
  picks.scores = without(picks.scores, features);
}

}  // namespace

void drop_strays(const Profiles& pool, const Profiles& in_sets, Picks& picks) {
  const Profile& truth = *picks.truth.front();
  drop_other_terms(truth, picks);
  drop_other_targets(truth, pool, picks);
  drop_runners_up(truth, picks);
  drop_features(truth, in_sets, picks);
  drop_unpacked_copies(picks);
}

}  // namespace hitmiss
