#include <algorithm>
#include <cmath>

#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/class_finder.hpp"

namespace hitmiss {
namespace {

/// Finds the predicted labels and the scores that go with one truth column, from the surest signs down.
class OutputSearch {
 public:
  OutputSearch(const Scope& scope, Picks& picks)
      : apart_(scope.apart),
        picks_(picks),
        truth_(*picks.truth.front()),
        pool_(picks.free_among(scope.outputs)) {}

  void run() {
    take_named();
    take_class_columns();
    take_doubtful_scores();
    take_summing_runs();
    take_label_twins();
    take_deciding_score();
    take_unnamed();
    sort_by_place(picks_.predicted);
    sort_by_place(picks_.scores);
    drop_strays(pool_, in_sets_, picks_);
  }

  /// The unused columns that may be features or outputs.
  [[nodiscard]] Profiles unexplained() const {
    return those(picks_.free_among(pool_), [&](const Profile& column) {
      const bool names_models = column.heading.only(cue::model) && !share_a_class(column, truth_);
      return column.filled > 0 && !column.identifies() && !column.has(cue::derived | cue::truth) &&
             (column.flags() || !column.heading.only(cue::weight | cue::count | cue::id)) && !names_models;
    });
  }

 private:
  void take(const Profile* column) {
    (gives_classes(*column, truth_) ? picks_.predicted : picks_.scores).push_back(column);
  }

  void take_named() {
    for (const Profile* column : named_outputs(pool_, truth_)) take(column);
    // In a file of predictions, the truth's header or a word such as "label" names the prediction.
    if (!apart_ || !picks_.predicted.empty()) return;
    for (const Profile* column : picks_.free_among(pool_)) {
      const bool same_name = !column->header.empty() && fold_case(column->header) == fold_case(truth_.header);
      const bool truth_copy = column->has(cue::truth) && picks_.has_outputs();
      if (truth_copy || !(same_name || column->heading.only(cue::label | cue::outcome))) continue;
      if (column->fractional || share_a_class(*column, truth_) || pool_.size() <= 3) take(column);
    }
  }

  /// Columns named after classes, as caret's are, or after a class and a cue: score_cat.
  void take_class_columns() {
    std::vector<std::string> classes = truth_.keys;
    if (!picks_.predicted.empty()) {
      for (const auto& key : picks_.predicted.front()->keys) {
        if (!truth_.key_index.contains(key)) classes.push_back(key);
      }
    }
    ClassFinder finder(std::move(classes));
    if (!truth_.numeric) finder.add_binary_aliases("");

    const auto named = those(picks_.free_among(pool_), [&](const Profile& column) {
      if (column.numbers.empty() || column.identifies()) return false;
      return std::ranges::any_of(
          finder.mentions(column.header, column.heading), [&](const ClassMention& mention) {
            const bool nothing_more = column.heading.stem_without(mention.first, mention.last).empty();
            if (!column.has(cue::any_score)) return nothing_more;
            return nothing_more || !(column.has(cue::derived) || truth_.numeric);
          });
    });
    // Numbered features and dummy variables look the same. If they sum to 1, they are taken later.
    const bool bare =
        std::ranges::none_of(named, [](const Profile* column) { return column->has(cue::any_score); });
    const bool dummies = std::ranges::none_of(named, &Profile::fractional) && picks_.has_outputs();
    const bool numbered = truth_.numeric && (named.size() != truth_.keys.size() || !unexplained_are(named));
    if (!bare || !(numbered || dummies)) picks_.scores.append_range(named);
  }

  [[nodiscard]] bool unexplained_are(const Profiles& columns) const {
    return truth_.keys.size() > 2 && std::ranges::all_of(columns, &Profile::fractional) &&
           unexplained() == columns;
  }

  void take_doubtful_scores() {
    const auto left = unexplained();
    const auto doubtful = those(left, doubtful_score);
    const bool features = std::ranges::any_of(
        left, [](const Profile* column) { return !doubtful_score(*column) && !column->numbers.empty(); });
    const bool first_outputs = !picks_.has_outputs();
    const bool first_scores = picks_.scores.empty();
    const auto probabilities = std::ranges::count_if(
        doubtful, [](const Profile* column) { return column->fractional && column->in_unit_range(); });
    Profiles labels = picks_.predicted;
    labels.push_back(&truth_);
    const TextIndex owners = stems_of(labels);
    for (const Profile* column : doubtful) {
      const bool like_probability = column->fractional && column->in_unit_range();
      const bool sole = like_probability ? probabilities == 1
                                         : doubtful.size() == 1 &&
                                               column->heading.only(cue::marker | cue::score | cue::outcome);
      const bool decides = first_scores && !picks_.predicted.empty() && column->rows >= 8 &&
                           thresholds(*column, *picks_.predicted.front());
      if (owners.contains(column->heading.stem) || decides || (first_outputs && (sole || !features)) ||
          (like_probability && !features && picks_.predicted.empty() &&
           (first_scores || may_foretell(*column, truth_)))) {
        picks_.scores.push_back(column);
      }
    }
    // For want of any other, "match_probability" or "prob_true" is the score after all.
    const auto last_resort = those(picks_.free_among(pool_), [](const Profile& column) {
      return column.has(cue::probability | cue::score) && column.continuous() && column.in_unit_range() &&
             column.has(cue::derived | cue::truth) && !column.has(cue::label);
    });
    if (!picks_.has_outputs() && last_resort.size() == 1) picks_.scores = last_resort;
  }

  /// Neighbours that sum to 1 are one model's probabilities, whatever they are called.
  void take_summing_runs() {
    std::vector<Values> columns;
    for (const Profile* column : pool_) {
      const bool usable = column->in_unit_range() && (column->fractional || column->most == 0);
      columns.push_back(usable ? Values(column->numbers) : Values());
    }
    const Profiles known = picks_.scores;
    const std::size_t classes = truth_.keys.size();
    const auto runs = runs_summing_to_one(columns);
    for (const auto [first, size] : runs) {
      const Profiles run(&pool_[first], &pool_[first] + size);
      const Profiles unknown = without(run, known);
      // A confidence and its "uncertainty" or "cost" sum to 1 as well.
      const auto derived = [](const Profile* column) { return column->has(cue::derived); };
      if (size == 2 && std::ranges::any_of(unknown, derived)) continue;
      // Shares among features, such as a success and a failure rate, sum to 1 too.
      const bool anonymous = std::ranges::all_of(run, [](const Profile* column) {
        return column->heading.words.empty() || all_digits(column->heading.words.back().text);
      });
      const bool fits = size == classes || (size > classes && (!truth_.complete || size >= 3));
      const bool all_there_is = runs.size() == 1 && known.empty() && (anonymous || size + 4 >= pool_.size());
      if (unknown.size() < size || (fits && all_there_is)) in_sets_.append_range(run);
    }
    picks_.scores.append_range(in_sets_);
    // A class that is never likely has a column of zeros, which passed for labels.
    std::erase_if(picks_.predicted, [&](const Profile* column) {
      return column->distinct == 1 && std::ranges::contains(picks_.scores, column);
    });
  }

  /// Columns with the truth's classes that are predictions by a weaker sign: "label" or "response" beside a
  /// truth that says it is one, the name of a score, or a threshold on a score.
  void take_label_twins() {
    const auto owners = stems_of(picks_.scores);
    const bool first_labels = picks_.predicted.empty();
    for (const Profile* column : picks_.free_among(pool_)) {
      const bool same_classes = share_most_classes(*column, truth_);
      const bool outlier_flags = column->flags() && truth_.flags() && column->key_index.contains("-1");
      if (!(same_classes || outlier_flags) || agreement(*column, truth_) == 1 ||
          column->has(cue::truth | cue::derived))
        continue;
      const bool worded =
          same_classes &&
          (column->heading.only(cue::label) ||
           (column->heading.only(cue::outcome) && truth_.has(cue::truth) && tracks(*column, truth_)));
      const bool decided =
          !picks_.scores.empty() && column->rows >= 20 && thresholds(*picks_.scores.front(), *column);
      if (owners.contains(column->heading.stem) ||
          (first_labels && (worded || (decided && picks_.predicted.empty())))) {
        picks_.predicted.push_back(column);
      }
    }
  }

  /// A column of any name that gives the predicted labels at 0.5 is their probability.
  void take_deciding_score() {
    if (!picks_.scores.empty() || picks_.predicted.size() != 1) return;
    const Profile& labels = *picks_.predicted.front();
    const auto deciding = those(unexplained(), [&](const Profile& column) {
      if (column.rows < 20 || !column.continuous() || !column.in_unit_range() || column.has(cue::feature) ||
          !thresholds(column, labels))
        return false;
      const auto [one, other] = split_by_class(column.numbers, labels.codes, 0.5).sides;
      return std::abs(one.high_share() - other.high_share()) > 0.95;
    });
    if (deciding.size() == 1) picks_.scores = deciding;
  }

  /// Columns that no word marks are outputs where the file holds little else.
  void take_unnamed() {
    const auto cued = [](const Profile* column) { return column->has(cue::any_output); };
    if (std::ranges::any_of(picks_.scores, cued) || std::ranges::any_of(picks_.predicted, cued)) return;
    const auto others = those(unexplained(), [&](const Profile& column) {
      return !column.numbers.empty() || column.vectors || share_most_classes(column, truth_);
    });
    auto left = those(others, [](const Profile& column) { return !column.has(cue::feature); });
    // A lone measurement is taken for a score only as long as it may have to do with the truth.
    const auto measured = those(left, [&](const Profile& column) { return !gives_classes(column, truth_); });
    if (measured.size() == 1 && !picks_.has_outputs() && !measured.front()->heading.stem.empty() &&
        !all_digits(measured.front()->heading.stem) && unrelated(*measured.front(), truth_))
      left = without(left, measured);
    const auto labels = those(left, [&](const Profile& column) {
      return gives_classes(column, truth_) && share_most_classes(column, truth_) &&
             (agreement(column, truth_) != 1 || left.size() == 1);
    });
    const auto scores =
        those(left, [](const Profile& column) { return column.fractional || column.vectors; });

    // A table of features calls its last column "label" or "target", and hardly ever "truth".
    const bool for_evaluation = apart_ || truth_.has(cue::truth) || truth_.header.empty();
    const bool beside_models = picks_.has_outputs();
    const bool one_model =
        !beside_models && labels.size() <= 1 && scores.size() <= 1 && left.size() == others.size();
    const bool several_models =
        std::ranges::all_of(scores, &Profile::in_unit_range) &&
        (for_evaluation || beside_models || (left.size() == others.size() && all_foretell(left)));
    if (labels.size() + scores.size() == left.size() && (one_model || several_models)) {
      picks_.predicted.append_range(labels);
      picks_.scores.append_range(scores);
    } else if (!truth_.numeric && !truth_.flags()) {
      picks_.predicted.append_range(
          those(labels, [&](const Profile& column) { return for_evaluation || tracks(column, truth_); }));
    } else if (for_evaluation && !beside_models && left.size() == 1 && !left.front()->numbers.empty()) {
      take(left.front());
    }
  }

  /// Whether each column goes with the truth more closely than a table's features all do.
  [[nodiscard]] bool all_foretell(const Profiles& columns) const {
    return truth_.rows >= 30 && truth_.heading.only(cue::label) &&
           std::ranges::all_of(columns, [&](const Profile* column) {
             return column->fractional ? association(*column, truth_) >= 0.3
                                       : tracks(*column, truth_) && agreement(*column, truth_) >= 0.7;
           });
  }

  bool apart_;
  Picks& picks_;
  const Profile& truth_;
  Profiles pool_;
  Profiles in_sets_;
};

}  // namespace

Attempt<> pick_outputs(const Scope& scope, const Settings& settings, Picks& picks) {
  OutputSearch search(scope, picks);
  search.run();
  return picks.has_outputs() ? Attempt<>{} : ask_for_outputs(search.unexplained(), scope, settings, picks);
}

}  // namespace hitmiss
