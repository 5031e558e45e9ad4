#include "evaluation/decisions/threshold_choice.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "evaluation/groups/clusters.hpp"
#include "inference/resampling/out_of_bag.hpp"

namespace hitmiss {
namespace {

constexpr std::uint64_t bag_seed = 1;
/// In the units of Bagger::work.
constexpr double slice_work = 6e6;
constexpr double whole_work = 1e9;

std::string why_unreachable(const Goal& goal, double nearest) {
  if (goal.aim == Aim::top_k) {
    return concat("No threshold flags so few cases: the ", rounded_text(nearest, 12),
                  " most positive share one score.");
  }
  if (goal.aim == Aim::recall) return "No threshold reaches that recall, since some scores are infinite.";
  // Rounded down, so that asking for it succeeds.
  const double percent = std::floor(nearest * 1000) / 10;
  return concat("No threshold that finds a positive case reaches a ",
                goal.aim == Aim::precision ? "precision" : "specificity", " of ",
                rounded_text(goal.value * 100, 12), "%. The most is ", percent > 0 ? percent : nearest * 100,
                "%.");
}

std::vector<std::uint32_t> cells_of_rows(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  const BinaryQuestion question = question_for(evaluation, {}, model, positive);
  return bag_cells(outline_for(evaluation, model, positive), question.reversed, question.scores,
                   question.truth, question.code);
}

void conclude(OutOfBag& bag, const Outcomes& counts, const Conditions& conditions) {
  const Outcomes& left_out = bag.left_out;
  if (2 * bag.thresholds.size() < bag.done || left_out.positives() == 0 || left_out.negatives() == 0) {
    bag.reason =
        "There are too few cases to tell: most resamples can't meet the goal, or leave no case to try it on.";
    return;
  }
  std::ranges::sort(bag.thresholds);
  const std::size_t count = bag.thresholds.size();
  bag.threshold_range = {bag.thresholds[count / 40], bag.thresholds[count - 1 - count / 40]};
  const ClassWeights to_file{.positive = counts.positives() / left_out.positives(),
                             .negative = counts.negatives() / left_out.negatives()};
  bag.expected = operating_point(bag.thresholds[count / 2], to_file(left_out), conditions);
}

}  // namespace

Result<ThresholdChoice> choose_threshold(Evaluation& evaluation, const View& view, const Goal& goal,
                                         const Conditions& conditions) {
  const auto question =
      check_goal(goal).and_then([&] { return ranked_question(evaluation, view, conditions); });
  if (!question) return std::unexpected(question.error());
  const Chooser chooser = choose_in(*question->ranking, goal, conditions);
  const auto best = chooser.best();
  if (!best) return ThresholdChoice{.unreachable = why_unreachable(goal, chooser.nearest())};
  return ThresholdChoice{
      .point = operating_point(best->threshold, question->ranking->outcomes(*best), conditions)};
}

Result<OutOfBag> out_of_bag(Evaluation& evaluation, const View& view, const Goal& goal,
                            const Conditions& conditions, const std::optional<OutOfBag>& so_far) {
  const auto question =
      check_goal(goal).and_then([&] { return ranked_question(evaluation, view, conditions); });
  if (!question) return std::unexpected(question.error());
  const auto clusters = clusters_of(evaluation, view, view.model);
  if (!clusters) return std::unexpected(clusters.error());
  std::optional<RowsInCells> rows;
  if (sampling_of(evaluation.data(), view) != Sampling::independent) {
    rows = {.cells = evaluation.cached<cells_of_rows>(view.model, question->positive),
            .weights = question->weights,
            .clusters = clusters->of_row,
            .units = view.cluster ? clusters->count : question->size()};
  }
  Bagger bagger(outline_for(evaluation, view.model, question->positive), question->ranking->extremes()[1],
                rows);

  OutOfBag bag = so_far.value_or(OutOfBag{});
  bag.wanted = 100 * static_cast<std::uint32_t>(std::clamp(whole_work / bagger.work() / 100, 1.0, 10.0));
  for (int trials = 0; trials * bagger.work() < slice_work && bag.done < bag.wanted; ++trials) {
    const auto trial = bagger.trial(Random(bag_seed, bag.done++), goal, conditions);
    if (!trial) continue;
    bag.thresholds.push_back(trial->threshold);
    const Outcomes& more = trial->left_out;
    const Outcomes& sum = bag.left_out;
    bag.left_out = {sum.tp + more.tp, sum.fp + more.fp, sum.fn + more.fn, sum.tn + more.tn};
  }
  if (bag.done == bag.wanted) conclude(bag, question->outcomes, conditions);
  return bag;
}

}  // namespace hitmiss
