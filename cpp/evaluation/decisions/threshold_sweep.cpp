#include "evaluation/decisions/threshold_sweep.hpp"

#include <algorithm>
#include <cmath>

#include "metrics/decisions/outline.hpp"
#include "metrics/histogram.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_drawn_thresholds = 400;
constexpr double most_round_intervals = 20;

std::vector<double> drawn_thresholds(std::span<const Step> outline, bool every_score,
                                     std::array<double, 2> range) {
  const auto [low, high] = range;
  std::vector<double> thresholds{low, high};
  if (every_score) {
    for (const Step& step : outline) {
      if (step.threshold > low && step.threshold < high) thresholds.push_back(step.threshold);
    }
  } else {
    for (std::size_t i = 1; i < most_drawn_thresholds; ++i) {
      const auto part = static_cast<double>(i);
      thresholds.push_back((low * (most_drawn_thresholds - part) + high * part) / most_drawn_thresholds);
    }
  }
  std::ranges::sort(thresholds);
  return thresholds;
}

/// The multiples of 1, 2 or 5 times a power of ten that lie in the range.
std::vector<double> round_numbers(std::array<double, 2> range) {
  const double least_gap = range[1] / most_round_intervals - range[0] / most_round_intervals;
  const double exponent = std::floor(std::log10(least_gap));
  // Dividing by a power of ten gives the number that a person would type; multiplying by its inverse does
  // not.
  const double power = std::pow(10.0, std::abs(exponent));
  const auto scaled = [&](double whole) { return exponent < 0 ? whole / power : whole * power; };
  double gap = 10;
  for (const double smaller : {5, 2, 1}) gap = scaled(smaller) >= least_gap ? smaller : gap;
  std::vector<double> numbers;
  const double first = std::floor(range[0] / scaled(gap));
  for (int i = 0; i <= most_round_intervals + 1; ++i) {
    const double number = scaled((first + i) * gap);
    const bool is_new = numbers.empty() || number > numbers.back();
    if (is_new && number >= range[0] && number <= range[1]) numbers.push_back(number);
  }
  return numbers;
}

std::vector<Step> steps_by_recall(std::span<const Step> outline) {
  std::vector<Step> steps;
  for (int percent = 5; percent <= 100; ++percent) {
    if (percent % 5 != 0 && percent != 99) continue;
    const auto step = std::ranges::partition_point(
        outline, [&](const Step& one) { return one.tp * 100 < outline.back().tp * percent; });
    if (std::isnan(step->threshold)) break;
    if (steps.empty() || steps.back().tp != step->tp) steps.push_back(*step);
  }
  return steps;
}

double average_precision_under(const Ranking& ranking, const ClassWeights& weights) {
  AreaSums sums(ranking.positives().total() * weights.positive,
                ranking.negatives().total() * weights.negative);
  std::vector<Step> weighted;
  Walk walk(ranking);
  for (auto block = walk.next(); !block.empty(); block = walk.next()) {
    weighted.assign(block.begin(), block.end());
    for (Step& step : weighted)
      step = {step.threshold, step.tp * weights.positive, step.fp * weights.negative};
    sums.add(weighted);
  }
  return sums.areas().average_precision;
}

}  // namespace

Result<ThresholdSweep> threshold_sweep(Evaluation& evaluation, const View& view,
                                       const Conditions& conditions) {
  const auto question = ranked_question(evaluation, view, conditions);
  if (!question) return std::unexpected(question.error());
  const Ranking& ranking = *question->ranking;
  const Outcomes& counts = question->outcomes;
  const auto outline = outline_for(evaluation, view.model, question->positive);

  const auto at_thresholds = [&](const std::vector<double>& thresholds) {
    std::vector<OperatingPoint> points;
    points.reserve(thresholds.size());
    for (const double one : thresholds) points.push_back(operating_point(one, ranking.at(one), conditions));
    return points;
  };
  const auto at_steps = [&](const std::vector<Step>& steps) {
    std::vector<OperatingPoint> points;
    points.reserve(steps.size());
    for (const Step& one : steps)
      points.push_back(operating_point(one.threshold, ranking.outcomes(one), conditions));
    return points;
  };

  ThresholdSweep sweep;
  sweep.prevalence = conditions.prevalence.value_or(counts.positives() / counts.total());
  sweep.average_precision = conditions.prevalence
                                ? average_precision_under(ranking, class_weights(counts, conditions))
                                : question->trace->areas.average_precision;
  sweep.range = shown_range(ranking, question->scale);
  sweep.every_score = question->trace->distinct_scores <= most_drawn_thresholds;
  sweep.by_threshold = at_thresholds(drawn_thresholds(outline, sweep.every_score, sweep.range));
  sweep.by_rank = at_steps(steps_to_draw(outline, conditions));
  sweep.round_thresholds = at_thresholds(round_numbers(sweep.range));
  sweep.recall_steps = at_steps(steps_by_recall(outline));
  if (question->scale != Scale::raw)
    sweep.decision_curve = decision_curve(ranking, question->scale, conditions);
  return sweep;
}

}  // namespace hitmiss
