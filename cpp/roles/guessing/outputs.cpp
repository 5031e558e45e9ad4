#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"
#include "roles/names/class_finder.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// A score such as credit_score or risk, which may as well be a feature.
bool doubtful_score(const Profile& column) {
  return column.has(cue::score | cue::marker | cue::margin | cue::confidence | cue::probability) &&
         !column.numbers.empty() && !column.has(cue::derived | cue::truth | cue::id) && !column.flags();
}

/// Finds the predicted labels and the scores that go with one truth column, from the surest signs down.
class OutputSearch {
 public:
  OutputSearch(const Scope& scope, Picks& picks)
      : scope_(scope), picks_(picks), truth_(*picks.truth.front()), pool_(picks.free_among(scope.outputs)) {}

  void run() {
    take_named();
    take_class_columns();
    take_label_twin();
    take_doubtful_scores();
    take_summing_runs();
    take_unnamed();
    drop_stray_labels();
    sort_by_place(picks_.predicted);
    sort_by_place(picks_.scores);
  }

  /// The unused columns that could be outputs, likeliest first.
  [[nodiscard]] Profiles candidates() const {
    auto left = those(unexplained(), [&](const Profile& column) {
      return !column.numbers.empty() || column.vectors || share_a_class(column, truth_);
    });
    Profiles ranked;
    for (const int rank : {0, 1, 2, 3}) {
      ranked.append_range(those(left, [&](const Profile& column) {
        if (column.has(cue::feature)) return rank == 3;
        return rank == (doubtful_score(column) ? 0 : column.fractional || gives_classes(column) ? 1 : 2);
      }));
    }
    return ranked;
  }

  /// Whether a column holds classes, as the truth does, and not scores.
  [[nodiscard]] bool gives_classes(const Profile& column) const {
    if (!column.categorical()) return false;
    if (column.numbers.empty()) return true;
    if (column.fractional) return truth_.fractional;
    if (column.has(cue::any_score) && !column.has(cue::label)) return false;
    const bool binary = truth_.keys.size() == 2 && (truth_.complete || truth_.flags());
    return !binary || column.keys.size() <= 3 || column.has(cue::label);
  }

 private:
  void take(const Profile* column) {
    (gives_classes(*column) ? picks_.predicted : picks_.scores).push_back(column);
  }

  [[nodiscard]] Profiles unexplained() const {
    return those(picks_.free_among(pool_), [](const Profile& column) {
      return column.filled > 0 && !column.identifies() && !column.has(cue::derived | cue::truth) &&
             !column.heading.only(cue::weight | cue::count | cue::id) && !column.heading.only(cue::model);
    });
  }

  /// In a file of predictions, the truth's header and words such as "label" name the prediction.
  [[nodiscard]] bool stands_for_truth(const Profile& column) const {
    if (!scope_.apart || (column.has(cue::truth) && fold_case(column.header) != fold_case(truth_.header)))
      return false;
    const bool same_name = !column.header.empty() && fold_case(column.header) == fold_case(truth_.header);
    return same_name || column.heading.only(cue::label | cue::outcome);
  }

  void take_named() {
    for (const Profile* column : pool_) {
      if (named_as_output(*column) && !of_true_class(*column)) take(column);
    }
    // Beside a named prediction, the truth's header is a copy of the truth.
    const auto labelled = picks_.predicted;
    for (const Profile* column : picks_.free_among(pool_)) {
      if (!stands_for_truth(*column) || !in_file(labelled, column->place.file).empty()) continue;
      if (column->fractional || share_a_class(*column, truth_) || pool_.size() <= 3) take(column);
    }
  }

  /// The probability of the true class gives the answer away, unless "true" is a class.
  [[nodiscard]] bool of_true_class(const Profile& column) const {
    if (!column.has(cue::truth)) return false;
    const HeaderWord& last = column.heading.words.back();
    if (last.text == "true" && truth_.flags()) return false;
    return std::ranges::none_of(column.heading.words, [&](const HeaderWord& word) {
      return (word.cues & cue::truth) != 0 && std::ranges::contains(truth_.keys, word.text);
    });
  }

  /// Columns named after classes, as caret's are, or after a class and a cue: score_cat.
  void take_class_columns() {
    std::vector<std::string> classes = truth_.keys;
    for (const Profile* predicted : std::span(picks_.predicted).first(picks_.predicted.empty() ? 0 : 1)) {
      const std::unordered_set<std::string> known(classes.begin(), classes.end());
      for (const auto& key : predicted->keys) {
        if (!known.contains(key)) classes.push_back(key);
      }
    }
    const ClassFinder finder(std::move(classes));
    const auto named = those(picks_.free_among(pool_), [&](const Profile& column) {
      if (column.numbers.empty() || column.identifies()) return false;
      return std::ranges::any_of(
          finder.mentions(column.header, column.heading), [&](const ClassMention& mention) {
            const auto rest = column.heading.stem_without(mention.first, mention.last);
            const bool numbered = all_digits(finder.classes()[mention.label]);
            if (column.has(cue::any_score)) return !column.has(cue::derived) || rest.empty();
            return rest.empty() && (column.fractional || !numbered) && (column.in_unit_range() || !numbered);
          });
    });
    const auto bare = [](const Profile* column) { return !column->has(cue::any_score); };
    if (std::ranges::all_of(named, bare) &&
        (truth_.numeric || std::ranges::none_of(named, &Profile::fractional)) &&
        (truth_.numeric || picks_.has_outputs())) {
      return;  // numbered features and dummy variables look the same; sums to 1 tell them apart later
    }
    picks_.scores.append_range(named);
  }

  /// With the truth elsewhere, "label" is the prediction.
  void take_label_twin() {
    if (!picks_.predicted.empty()) return;
    for (const Profile* column : picks_.free_among(pool_)) {
      if (!column->heading.only(cue::label) || !column->categorical()) continue;
      if (share_most_classes(*column, truth_) && agreement(*column, truth_) < 1)
        picks_.predicted.push_back(column);
    }
  }

  /// Whether the predicted labels are a threshold on this score, or bear its name.
  [[nodiscard]] bool behind_labels(const Profile& score) const {
    return std::ranges::any_of(picks_.predicted, [&](const Profile* labels) {
      if (labels->heading.stem == score.heading.stem) return true;
      return labels->place.file == score.place.file && labels->keys.size() == 2 && score.rows >= 8 &&
             split_by_class(score.numbers, labels->codes, 0.5).upper();
    });
  }

  void take_doubtful_scores() {
    const auto left = unexplained();
    const auto doubtful = those(left, doubtful_score);
    const bool features = std::ranges::any_of(
        left, [](const Profile* column) { return !doubtful_score(*column) && !column->numbers.empty(); });
    const bool first_outputs = !picks_.has_outputs();
    const bool first_scores = picks_.scores.empty();
    for (const Profile* column : doubtful) {
      const bool like_probability = column->fractional && column->in_unit_range();
      const bool sole =
          doubtful.size() == 1 && (like_probability || column->heading.only(cue::marker | cue::score));
      const bool of_truth = column->heading.stem == truth_.heading.stem;
      if (of_truth || (first_scores && behind_labels(*column)) || (first_outputs && (sole || !features)) ||
          (like_probability && !features && picks_.predicted.empty())) {
        picks_.scores.push_back(column);
      }
    }
  }

  /// Neighbours that sum to 1 are one model's probabilities, whatever they are called.
  void take_summing_runs() {
    std::vector<Values> columns;
    for (std::size_t at = 0; at < pool_.size(); ++at) {
      const Profile& column = *pool_[at];
      const bool usable = column.in_unit_range() && (column.fractional || column.most == 0);
      if (at > 0 && pool_[at - 1]->place.file != column.place.file) columns.emplace_back();
      columns.push_back(usable ? Values(column.numbers) : Values());
    }
    const std::unordered_set<const Profile*> known(picks_.scores.begin(), picks_.scores.end());
    Profiles by_slot;
    for (const Profile* column : pool_) {
      if (!by_slot.empty() && by_slot.back()->place.file != column->place.file) by_slot.push_back(column);
      by_slot.push_back(column);
    }
    for (const auto [first, size] : runs_summing_to_one(columns)) {
      const auto run = std::span(by_slot).subspan(first, size);
      const bool touched =
          std::ranges::any_of(run, [&](const Profile* column) { return known.contains(column); });
      const bool fits =
          size == truth_.keys.size() || (size > truth_.keys.size() && (!truth_.complete || size >= 3));
      if (touched || (fits && (known.empty() || size == truth_.keys.size()))) picks_.scores.append_range(run);
    }
    std::erase_if(picks_.predicted, [&](const Profile* column) {
      return column->distinct == 1 && std::ranges::contains(picks_.scores, column);
    });
  }

  /// Columns that no word marks are outputs where the file holds little else.
  void take_unnamed() {
    const auto left = those(unexplained(), [](const Profile& column) { return !column.has(cue::feature); });
    const auto labels = those(left, [&](const Profile& column) {
      return gives_classes(column) && share_most_classes(column, truth_) &&
             (agreement(column, truth_) < 1 || left.size() == 1);
    });
    const auto scores =
        those(left, [](const Profile& column) { return column.fractional || column.vectors; });
    const auto numbers = those(unexplained(), [](const Profile& column) { return !column.numbers.empty(); });
    const bool all_probabilities = std::ranges::all_of(scores, &Profile::in_unit_range);
    const bool nothing_else = labels.size() + scores.size() == left.size();
    // A table of features calls its last column "label" or "target", and hardly ever "truth".
    const bool for_evaluation = scope_.apart || truth_.has(cue::truth) || truth_.header.empty();

    if (picks_.has_outputs()) {
      const auto bare = [](const Profile* column) { return !column->has(cue::any_output); };
      const bool bare_names =
          std::ranges::all_of(picks_.scores, bare) && std::ranges::all_of(picks_.predicted, bare);
      if (bare_names && nothing_else && all_probabilities) {
        for (const Profile* column : left) take(column);
      } else if (picks_.predicted.empty() && labels.size() == 1 && truth_.header.empty()) {
        take(labels.front());
      }
      return;
    }
    const bool telling_classes = !truth_.numeric && !truth_.flags();
    const bool one_model = labels.size() <= 1 && scores.size() <= 1 && numbers.size() <= left.size();
    if (nothing_else && (one_model || (for_evaluation && all_probabilities))) {
      for (const Profile* column : left) take(column);
    } else if (telling_classes) {
      picks_.predicted = labels;
    } else if (for_evaluation && left.size() == 1 && !left.front()->numbers.empty()) {
      take(left.front());
    }
  }

  /// Drops predictions in other terms than the truth's (names beside numbers), and the runners-up of a top k.
  void drop_stray_labels() {
    const auto sharing =
        those(picks_.predicted, [&](const Profile& column) { return share_a_class(column, truth_); });
    if (!sharing.empty()) picks_.predicted = sharing;
    if (picks_.predicted.size() < 2 || truth_.keys.size() <= 2 || truth_.rows < 8) return;
    const Profile* first = picks_.predicted.front();
    std::erase_if(picks_.predicted, [&](const Profile* column) {
      return column->place.file == first->place.file && column->categorical() &&
             agreement(*column, *first) == 0;
    });
  }

  const Scope& scope_;
  Picks& picks_;
  const Profile& truth_;
  Profiles pool_;
};

}  // namespace

bool named_as_output(const Profile& column) {
  const Heading& heading = column.heading;
  const bool numbers = !column.numbers.empty() || column.vectors;
  if (heading.has(cue::derived) || column.filled == 0) return false;
  if (heading.has(cue::truth) && !(heading.has(cue::probability) && numbers)) return false;
  if (heading.has(cue::id) && column.unique() && !column.fractional && !column.vectors && column.rows >= 8)
    return false;
  if (heading.has(cue::predicted)) return true;
  const bool of_model = heading.has(cue::model | cue::model_name);
  if (!numbers) return of_model && !heading.only(cue::model | cue::id) && !column.unique();
  if (heading.has(cue::logit)) return true;
  // "P" is phosphorus too, and "chance of rain" a feature, unless they lie between 0 and 1.
  if (heading.has(cue::probability)) {
    return column.in_unit_range() || column.vectors ||
           (heading.stem.empty() && heading.words.front().text.size() > 2);
  }
  if (heading.has(cue::any_score)) return heading.stem.empty() || of_model || all_digits(heading.stem);
  if (heading.has(cue::feature | cue::id | cue::weight | cue::count)) return false;
  return of_model && (column.fractional || !heading.only(cue::model));
}

Step<> pick_outputs(const Scope& scope, const Settings& settings, Picks& picks) {
  OutputSearch search(scope, picks);
  search.run();
  if (picks.has_outputs()) return {};

  const auto candidates = search.candidates();
  if (candidates.empty()) {
    return ask_user(
        {.message = concat("The classes in ", in_quotes(picks.truth.front()->name),
                           " have nothing to be compared with. Add the file with the truth or the "
                           "predictions, and open both together."),
         .option = "--truth-file"});
  }
  Question question{.message = "Which columns hold the model's scores or predicted classes?",
                    .option = search.gives_classes(*candidates.front()) ? "--predicted" : "--score"};
  for (const Profile* column : std::span(candidates).first(std::min(candidates.size(), most_choices))) {
    const bool labels = search.gives_classes(*column) && share_most_classes(*column, *picks.truth.front());
    question.choices.push_back(choose(settings, labels ? &Settings::predicted : &Settings::score,
                                      labels ? "--predicted" : "--score", {column->reference}, column->name));
    if (column != candidates.front()) continue;
    (labels ? picks.predicted : picks.scores).push_back(column);
    question.option = labels ? "--predicted" : "--score";
  }
  return ask_user(std::move(question));
}

}  // namespace hitmiss
