#include <algorithm>

#include "base/blocks.hpp"
#include "evaluation/bootstrap/cells.hpp"
#include "evaluation/class_ranking.hpp"
#include "evaluation/measure.hpp"
#include "inference/resampling/ranked_cells.hpp"
#include "metrics/class_scores.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t no_cell = UINT32_MAX;

struct CellLoss {
  double log_loss = 0;
  double brier = 0;
};

CellLoss loss_of(double score, bool is_positive, const BinaryQuestion& question) {
  const auto is_score_class = static_cast<ClassCode>(is_positive != question.reversed);
  const Losses losses = binary_losses({&score, 1}, question.scale, {&is_score_class, 1}, 1);
  return {losses.log_loss, losses.brier};
}

/// Nothing without probabilities.
std::optional<Losses> mean_losses(std::span<const CellLoss> losses, std::span<const double> weights,
                                  double total) {
  if (losses.empty()) return std::nullopt;
  CellLoss sum;
  for (std::size_t cell = 0; cell < losses.size(); ++cell) {
    sum.log_loss += weights[cell] * losses[cell].log_loss;
    sum.brier += weights[cell] * losses[cell].brier;
  }
  return Losses{sum.log_loss / total, sum.brier / total};
}

void show(std::span<const Step> steps, const StepsVisitor& visit) {
  if (visit && steps.back().tp > 0 && steps.back().fp > 0) visit(steps);
}

/// A cell holds the positives or the negatives of one score. Cells are in the ranking's order.
CellSet two_class_cells(const BinaryQuestion& question) {
  const auto step_of_row = question.ranking->step_of_rows(question.scores);
  const auto place_of = [&](std::size_t row) { return 2 * step_of_row[row] + question.is_positive(row); };
  std::vector<double> score_of_step(question.trace->distinct_scores);
  std::vector<std::uint32_t> cell_of_place(2 * score_of_step.size(), no_cell);
  each_index(question.size(), [&](std::size_t row) {
    if (question.weight(row) == 0) return;
    score_of_step[step_of_row[row]] = question.scores[row];
    cell_of_place[place_of(row)] = 0;
  });
  std::vector<std::uint32_t> step_of_cell;
  std::vector<bool> is_positive;
  std::vector<CellLoss> losses;
  each_index(cell_of_place.size(), [&](std::size_t place) {
    if (cell_of_place[place] == no_cell) return;
    cell_of_place[place] = static_cast<std::uint32_t>(step_of_cell.size());
    step_of_cell.push_back(static_cast<std::uint32_t>(place / 2));
    is_positive.push_back(place % 2 == 1);
    if (question.scale != Scale::raw)
      losses.push_back(loss_of(score_of_step[place / 2], is_positive.back(), question));
  });

  CellSet cells{.size = step_of_cell.size(),
                .of_row = std::vector<std::uint32_t>(question.size()),
                .work = 2 * step_of_cell.size()};
  each_index(question.size(), [&](std::size_t row) {
    if (question.weight(row) > 0) cells.of_row[row] = cell_of_place[place_of(row)];
  });
  cells.evidence = [ranking = RankedCells(step_of_cell, is_positive), losses = std::move(losses),
                    buffer = std::vector<Step>()](std::span<const double> weights,
                                                  const StepsVisitor& visit) mutable {
    const auto steps = ranking.steps(weights, buffer);
    show(steps, visit);
    return Evidence{.areas = areas_of(steps),
                    .losses = mean_losses(losses, weights, steps.back().tp + steps.back().fp)};
  };
  return cells;
}

/// The evidence of many classes or labels, where each row is a cell.
class ClassScores {
 public:
  ClassScores(Evaluation& evaluation, const View& view, std::uint32_t model)
      : rankings_(evaluation.data().classes.size()) {
    const Dataset& data = evaluation.data();
    for (const ClassCode code : scored_classes(data, view, model)) {
      const ClassRanking ranked = class_ranking(evaluation, view, model, code);
      std::vector<bool> is_positive(ranked.truth.size());
      for (std::size_t row = 0; row < is_positive.size(); ++row)
        is_positive[row] = ranked.truth[row] == ranked.code;
      rankings_[code].emplace(ranked.ranking().step_of_rows(ranked.scores), is_positive);
    }
    if (data.task == Task::multiclass) {
      judge_rows(data.models[model].targets.front(), top_k_of(data, view));
    } else if (evidence_for(evaluation, view, model).losses) {
      judge_labels(evaluation, view, model);
    }
  }

  Evidence operator()(std::span<const double> weights, const StepsVisitor& visit) {
    Tally tally{.classes = std::vector<Outcomes>(rankings_.size()),
                .total = std::accumulate(weights.begin(), weights.end(), 0.0)};
    ClassTraces traces;
    traces.classes.resize(rankings_.size());
    for (std::size_t code = 0; code < rankings_.size(); ++code) {
      if (!rankings_[code]) continue;
      const auto steps = rankings_[code]->steps(weights, buffer_);
      show(steps, visit);
      traces.classes[code] = {.areas = areas_of(steps)};
      tally.classes[code].tp = steps.back().tp;  // only the class's size is read
    }
    Evidence evidence{.tally = tally, .losses = mean_losses(losses_, weights, tally.total)};
    add_class_areas(evidence, traces);
    if (!truth_.empty()) {
      evidence.hand_till = hand_till(weights);
      evidence.top_k_hits = std::inner_product(weights.begin(), weights.end(), is_in_top_k_.begin(), 0.0);
    }
    return evidence;
  }

 private:
  void judge_rows(const Predictions& all, std::uint32_t top_k) {
    truth_ = all.truth;
    for (const auto rank : true_class_ranks(all)) is_in_top_k_.push_back(rank < top_k);
    if (all.scale == Scale::raw) return;
    Predictions one{.scores = std::vector<Column<double>>(all.scores.size()), .scale = all.scale};
    for (std::size_t row = 0; row < all.truth.size(); ++row) {
      one.truth = {all.truth.subspan(row, 1), nullptr};
      for (std::size_t code = 0; code < all.scores.size(); ++code) {
        if (!all.scores[code].empty()) one.scores[code] = {all.scores[code].subspan(row, 1), nullptr};
      }

      const Losses losses = multiclass_losses(one);
      losses_.push_back({losses.log_loss, losses.brier});
    }
  }

  void judge_labels(Evaluation& evaluation, const View& view, std::uint32_t model) {
    losses_.resize(evaluation.data().models[model].size());
    const auto labels = static_cast<double>(rankings_.size());
    for (const ClassCode label : scored_classes(evaluation.data(), view, model)) {
      const BinaryQuestion question = question_for(evaluation, view, model, label);
      for (std::size_t row = 0; row < losses_.size(); ++row) {
        const CellLoss loss = loss_of(question.scores[row], question.is_positive(row), question);
        losses_[row].log_loss += loss.log_loss / labels;
        losses_[row].brier += loss.brier / labels;
      }
    }
  }

  /// The mean over pairs of classes is the mean of one against the rest, once all classes weigh the same.
  double hand_till(std::span<const double> weights) {
    std::vector<double> sizes(rankings_.size());
    for (std::size_t row = 0; row < weights.size(); ++row) sizes[truth_[row]] += weights[row];
    std::vector<double> balanced(weights.size());
    for (std::size_t row = 0; row < weights.size(); ++row) {
      balanced[row] = weights[row] > 0 ? weights[row] / sizes[truth_[row]] : 0;
    }
    std::vector<Areas> areas;
    for (const auto& ranking : rankings_) {
      if (ranking) areas.push_back(areas_of(ranking->steps(balanced, buffer_)));
    }
    return mean_areas(areas).roc_auc;
  }

  std::vector<std::optional<RankedCells>> rankings_;
  std::vector<CellLoss> losses_;
  std::vector<Step> buffer_;
  // Of many classes only:
  Column<ClassCode> truth_;
  std::vector<std::uint8_t> is_in_top_k_;
};

}  // namespace

CellSet score_cells(Evaluation& evaluation, const View& view, std::uint32_t model) {
  if (const auto question = binary_question(evaluation, view, model)) return two_class_cells(*question);
  CellSet cells =
      cell_for_each_row(evaluation.data().models[model].size(), 2 * evaluation.data().classes.size());
  cells.evidence = ClassScores(evaluation, view, model);
  return cells;
}

}  // namespace hitmiss
