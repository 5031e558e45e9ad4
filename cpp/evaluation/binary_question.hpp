#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <span>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"
#include "metrics/ranking/trace.hpp"

namespace hitmiss {

/// Where predictions come from: the file's predicted labels, a threshold, or each row's highest score.
BOOST_DEFINE_ENUM_CLASS(Basis, labels, threshold, highest_score)
/// Why a threshold starts where it does: at a probability of one half (0.5, or 0 for logits), or, for scores
/// that are not probabilities, at the best Youden's J. With one class only there is no J, and it is the
/// lowest score.
BOOST_DEFINE_ENUM_CLASS(StartReason, even_odds, best_youden, lowest_score)

struct StartingThreshold {
  double threshold = 0;
  StartReason reason = StartReason::even_odds;
};

/// One model's answer to "is this case positive?". Rows are the model's own (see Model::dataset_row). It
/// points into the evaluation, and is cheap to make once the ranking is cached.
struct BinaryQuestion {
  ClassCode positive = 1;     // among the dataset's classes
  ClassCode score_class = 1;  // likewise
  ClassCode code = 1;         // what stands for the positive class in `truth` and `predicted`
  std::span<const ClassCode> truth;
  std::span<const ClassCode> predicted;  // the file's labels or the highest scores; may be absent
  std::span<const double> weights;       // may be absent
  std::span<const double> scores;        // may be absent, and then so are `ranking` and `trace`
  Scale scale = Scale::probability;
  bool reversed = false;  // the scores are of the negative class
  std::optional<Ranking> ranking;
  const Trace* trace = nullptr;  // areas, best thresholds and curves

  Basis basis = Basis::labels;
  StartingThreshold start;
  double threshold = 0;  // the chosen one, else the starting one; it decides only under Basis::threshold
  Outcomes outcomes;     // of the predictions in force

  [[nodiscard]] std::size_t size() const { return truth.size(); }
  /// What stands for the score's class in `truth` and `predicted`.
  [[nodiscard]] ClassCode score_code() const { return reversed ? static_cast<ClassCode>(1 - code) : code; }
  [[nodiscard]] double weight(std::size_t row) const { return weights.empty() ? 1 : weights[row]; }
  [[nodiscard]] bool is_positive(std::size_t row) const { return truth[row] == code; }
  [[nodiscard]] bool predicts_positive(std::size_t row) const {
    return basis == Basis::threshold ? (scores[row] >= threshold) != reversed : predicted[row] == code;
  }
};

/// Nothing for many-class or multi-label data unless the view opens a class.
std::optional<BinaryQuestion> binary_question(Evaluation& evaluation, const View& view, std::uint32_t model);
/// The question with this class or label positive, whichever the view names.
BinaryQuestion question_for(Evaluation& evaluation, const View& view, std::uint32_t model,
                            ClassCode positive);

/// Each row's predicted class under the view. In multi-label data it is 0 or 1 for the label `target`. In
/// many-class data it ignores thresholds, since "the rest" is no class: see
/// BinaryQuestion::predicts_positive.
Column<ClassCode> predicted_classes(Evaluation& evaluation, const View& view, std::uint32_t model,
                                    std::uint32_t target = 0);

}  // namespace hitmiss
