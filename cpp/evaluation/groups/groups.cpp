#include "evaluation/groups/groups.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "base/text.hpp"
#include "evaluation/groups/subset.hpp"
#include "evaluation/refusals.hpp"
#include "inference/homogeneity.hpp"

namespace hitmiss {
namespace {

/// One metric, as it is gathered group by group.
struct Gathered {
  const Metric* metric;
  GroupedMetric result;
  std::vector<Estimate> tested;
};

/// The weight of the cases that decide how sure a figure is.
double weight_behind(const Metric& metric, const Estimate& estimate, const Group& group) {
  if (metric.info.interval == IntervalMethod::wilson) return estimate.denominator;
  return group.outcomes ? std::min(group.outcomes->positives(), group.outcomes->negatives()) : group.total;
}

void add_group(Gathered& gathered, const Group& group, const Evidence& evidence, double cases,
               Sampling sampling) {
  const Metric& metric = *gathered.metric;
  GroupFigure entry{.group = static_cast<std::uint32_t>(gathered.result.figures.size()),
                    .figure = figure_of(metric, evidence, sampling)
                                  .value_or(Figure{.reason = "It does not apply to this group."}),
                    .small = cases < small_group};
  if (entry.figure.value) {
    const Estimate estimate = *metric.estimate(evidence);
    entry.small = entry.small || weight_behind(metric, estimate, group) * cases < few_cases * group.total;
    if (gathered.result.overall.value) entry.gap = *entry.figure.value - *gathered.result.overall.value;
    if (!entry.small && sampling == Sampling::independent) gathered.tested.push_back(estimate);
  }
  gathered.result.figures.push_back(std::move(entry));
}

std::optional<Spread> spread_of(const Gathered& gathered) {
  std::vector<const GroupFigure*> defined;
  for (const GroupFigure& entry : gathered.result.figures) {
    if (entry.figure.value) defined.push_back(&entry);
  }
  if (defined.size() < 2) return std::nullopt;
  const auto value_of = [](const GroupFigure* entry) { return *entry->figure.value; };
  const auto is_small = [](const GroupFigure* entry) { return entry->small; };
  const auto count = static_cast<double>(defined.size());

  Spread spread{.groups = static_cast<std::uint32_t>(defined.size()),
                .p = homogeneity_p(gathered.metric->info.interval, gathered.tested)};
  for (const auto* entry : defined) spread.mean += value_of(entry);
  spread.mean /= count;
  double squares = 0;
  for (const auto* entry : defined) squares += std::pow(value_of(entry) - spread.mean, 2);
  spread.standard_deviation = std::sqrt(squares / (count - 1));

  if (std::ranges::count(defined, false, is_small) >= 2) std::erase_if(defined, is_small);
  const auto [lowest, highest] = std::ranges::minmax(defined, {}, value_of);
  spread.lowest = lowest->group;
  spread.highest = highest->group;
  spread.range = value_of(highest) - value_of(lowest);
  return spread;
}

/// Sorts larger sizes first within a tier, and lower tiers first.
double rank_of(int tier, double size) { return 2 * tier + 1 / (1 + size); }

double figure_rank(const GroupFigure& entry) {
  return rank_of(entry.figure.value ? entry.small : 2, std::abs(entry.gap.value_or(0)));
}

/// A range that takes a small group to show comes after those between large ones.
double metric_rank(const GroupedMetric& metric) {
  return metric.spread ? rank_of(metric.figures[1].small, metric.spread->range) : rank_of(2, 0);
}

GroupedMetric finish(Gathered gathered) {
  gathered.result.spread = spread_of(gathered);
  gathered.result.figures = sorted_by(std::move(gathered.result.figures), figure_rank);
  return std::move(gathered.result);
}

}  // namespace

Result<Groups> groups(Evaluation& evaluation, const View& view, const GroupChoice& choice,
                      const std::vector<std::string>& metrics) {
  const Dataset& data = evaluation.data();
  const auto partition =
      check_view(data, view).and_then([&] { return partition_of(evaluation, view.model, choice); });
  if (!partition) return std::unexpected(partition.error());

  const Sampling sampling = sampling_of(data, view);
  const Evidence overall = evidence_for(evaluation, view, view.model);
  std::vector<Gathered> all;
  for (const std::string& id : metrics) {
    const Metric* metric = find_metric(id);
    if (!metric) {
      return bad_setting(concat("There is no metric ", in_quotes(id), "."));
    }
    if (const auto figure = figure_of(*metric, overall, sampling)) all.push_back({metric, {id, *figure}});
  }

  Groups answer{.column = choice.column,
                .model = data.models[view.model].name,
                .numeric = partition->numeric,
                .binned = partition->binned};
  for (std::size_t index = 0; index < partition->rows.size(); ++index) {
    const auto& rows = partition->rows[index];
    const Evidence evidence = evidence_for_rows(evaluation, view, view.model, rows);
    const Group group{partition->names[index], static_cast<std::uint32_t>(rows.size()), evidence.tally->total,
                      evidence.outcomes};
    const double cases = data.weighting == Weighting::counts ? group.total : group.rows;
    for (Gathered& gathered : all) add_group(gathered, group, evidence, cases, sampling);
    answer.groups.push_back(group);
  }
  for (Gathered& gathered : all) answer.metrics.push_back(finish(std::move(gathered)));
  answer.metrics = sorted_by(std::move(answer.metrics), metric_rank);
  return answer;
}

}  // namespace hitmiss
