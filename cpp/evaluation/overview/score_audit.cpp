#include "evaluation/overview/score_audit.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/blocks.hpp"
#include "base/text.hpp"
#include "evaluation/measure.hpp"
#include "roles/asking.hpp"

namespace hitmiss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// Between this and 0.5, only an AUC whose whole interval is below 0.5 looks reversed rather than useless.
constexpr double clearly_reversed = 0.45;
/// On fewer rows than these, an easy problem is often solved without a mistake.
constexpr std::size_t fewest_rows_for_leak = 200;
constexpr double fewest_outside_largest_class = 50;

/// Rows whose label no threshold explains: those on the wrong side of the starting threshold, unless some
/// other threshold gives every label.
std::size_t unexplained_labels(const BinaryQuestion& question) {
  // The usual case needs no pass over the rows: where both give one matrix, no figure depends on the choice.
  if (question.ranking->at(question.start.threshold) == question.outcomes) return 0;
  std::size_t disagreeing = 0;
  std::array lowest{infinity, infinity};
  std::array highest{-infinity, -infinity};
  each_index(question.size(), [&, code = question.score_code()](std::size_t row) {
    const double score = question.scores[row];
    const std::size_t side = question.predicted[row] == code ? 1 : 0;
    disagreeing += side ^ (score >= question.start.threshold ? 1U : 0U);
    if (score < lowest[side]) lowest[side] = score;
    if (score > highest[side]) highest[side] = score;
  });
  // Rounded scores may tie across the threshold.
  return highest[0] <= lowest[1] ? 0 : disagreeing;
}

/// Rows whose predicted class has a lower score than another class.
std::size_t outscored_labels(const Predictions& target) {
  const auto highest = highest_scoring(target);
  std::size_t outscored = 0;
  each_index(highest.size(), [&](std::size_t row) {
    if (target.predicted[row] == highest[row]) return;
    const auto& own = target.scores[target.predicted[row]];
    outscored += !own.empty() && own[row] < target.scores[highest[row]][row] ? 1 : 0;
  });
  return outscored;
}

class ModelAudit {
 public:
  ModelAudit(Evaluation& evaluation, std::uint32_t index)
      : evaluation_(evaluation),
        data_(evaluation.data()),
        index_(index),
        model_(data_.models[index]),
        name_(in_quotes(model_.name)),
        evidence_(evidence_for(evaluation, {}, index)) {}

  std::vector<Note> notes() {
    check_direction();
    if (data_.task == Task::binary) check_distinct_scores();
    check_labels();
    check_leak();
    return std::move(notes_);
  }

 private:
  void check_direction() {
    const auto auc = figure_of(*find_metric("roc_auc"), evidence_, sampling_of(data_, {}));
    if (!auc || !auc->value) return;
    if (*auc->value >= clearly_reversed && !(auc->ci && (*auc->ci)[1] < 0.5)) return;
    notes_.push_back(
        {"reversed-scores",
         concat("The scores of ", name_, " rank worse than chance (ROC AUC ", rounded_text(*auc->value),
                "), and are reported as they are. They may belong to ",
                data_.task == Task::binary ? "the other class." : "other classes, or be distances.")});
  }

  void check_distinct_scores() {
    const Trace* trace = binary_question(evaluation_, {}, index_)->trace;
    if (trace == nullptr || model_.size() <= 2) return;
    if (trace->distinct_scores == 1) {
      notes_.push_back(
          {"constant-scores", concat("Every score of ", name_, " is the same, so it ranks nothing.")});
    } else if (trace->distinct_scores == 2) {
      notes_.push_back(
          {"two-valued-scores",
           concat("The scores of ", name_,
                  " take only two values, as predicted labels do, so the "
                  "curves have one corner and their areas say little. Export probabilities if you can.")});
    }
  }

  void check_labels() {
    std::size_t rows = 0;
    for (std::size_t index = 0; index < model_.targets.size(); ++index) {
      const Predictions& target = model_.targets[index];
      if (target.predicted.empty() || target.scores.empty()) continue;
      const auto positive = data_.task == Task::binary ? *data_.positive : static_cast<ClassCode>(index);
      rows += data_.task == Task::multiclass
                  ? outscored_labels(target)
                  : unexplained_labels(question_for(evaluation_, {}, index_, positive));
    }
    if (rows == 0) return;
    notes_.push_back({"labels-disagree-with-scores",
                      concat("The scores of ", name_, " disagree with ", counted(rows, "predicted label"),
                             data_.task == Task::multiclass ? ": another class scores higher"
                                                            : ", and no threshold gives them all",
                             ". The matrix shows the labels, and the curves show the scores.")});
  }

  void check_leak() {
    const Tally& tally = *evidence_.tally;
    const bool perfect =
        evidence_.areas ? evidence_.areas->roc_auc > 1 - 1e-12 : tally.correct == tally.total;
    const double largest = std::ranges::max(tally.classes, {}, &Outcomes::positives).positives();
    const auto rows = static_cast<double>(model_.size());
    if (!perfect || model_.size() < fewest_rows_for_leak) return;
    if (rows * (1 - largest / tally.total) < fewest_outside_largest_class) return;
    notes_.push_back(
        {"perfect-score", concat(name_, " is perfect on ", counted(model_.size(), "row"),
                                 ". Check that the truth did not leak into it, and that these are "
                                 "not its training rows.")});
  }

  Evaluation& evaluation_;
  const Dataset& data_;
  std::uint32_t index_;
  const Model& model_;
  std::string name_;
  Evidence evidence_;
  std::vector<Note> notes_;
};

/// The score's class is one setting for all models, so the fix is offered only if it suits all that have
/// scores.
void offer_reversal(const Dataset& data, std::vector<Note>& notes) {
  const auto is_reversal = [](const Note& note) { return note.code == "reversed-scores"; };
  std::vector<ClassCode> score_classes;
  for (const Model& model : data.models) {
    if (!model.targets.front().scores.empty()) score_classes.push_back(model.targets.front().score_class);
  }
  const auto reversed = std::ranges::count_if(notes, is_reversal);
  if (reversed == 0 || reversed != std::ssize(score_classes)) return;
  if (reversed != std::ranges::count(score_classes, score_classes.front())) return;

  const std::string& other = data.classes[1 - score_classes.front()];
  Choice fix = choose(data.settings, &Settings::score_class, "--score-class", other,
                      concat("Read them as scores for ", in_quotes(other)));
  fix.settings.positive = data.classes[*data.positive];
  for (Note& note : notes) {
    if (is_reversal(note)) note.fix = fix;
  }
}

}  // namespace

std::vector<Note> audit_scores(Evaluation& evaluation) {
  std::vector<Note> notes;
  for (std::uint32_t model = 0; model < evaluation.data().models.size(); ++model) {
    for (Note& note : ModelAudit(evaluation, model).notes()) notes.push_back(std::move(note));
  }
  if (evaluation.data().task == Task::binary) offer_reversal(evaluation.data(), notes);
  return notes;
}

}  // namespace hitmiss
