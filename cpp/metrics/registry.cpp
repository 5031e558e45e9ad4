#include "metrics/registry.hpp"

#include <algorithm>
#include <array>

#include "metrics/definitions/definitions.hpp"

namespace hitmiss {
namespace {

std::vector<std::string_view> cells_in(const Formula& formula) {
  constexpr std::array<std::array<std::string_view, 2>, 4> names{
      {{"TP", "tp"}, {"FP", "fp"}, {"FN", "fn"}, {"TN", "tn"}}};
  std::vector<std::string_view> cells;
  for (const auto& [symbol, cell] : names) {
    if (formula.numerator.contains(symbol) || formula.denominator.contains(symbol)) cells.push_back(cell);
  }
  return cells;
}

std::vector<Metric> gather_metrics() {
  std::vector<Metric> metrics;
  for (const auto family : {agreement_metrics, outcome_metrics, average_metrics, score_metrics}) {
    for (Metric& metric : family()) {
      if (metric.info.formula) metric.info.cells = cells_in(*metric.info.formula);
      metrics.push_back(std::move(metric));
    }
  }
  return metrics;
}

}  // namespace

std::span<const Metric> all_metrics() {
  static const std::vector<Metric> metrics = gather_metrics();
  return metrics;
}

const Metric* find_metric(std::string_view id) {
  const auto metrics = all_metrics();
  const auto found = std::ranges::find(metrics, id, [](const Metric& metric) { return metric.info.id; });
  return found == metrics.end() ? nullptr : &*found;
}

std::vector<MetricInfo> metric_registry() {
  std::vector<MetricInfo> infos;
  for (const Metric& metric : all_metrics()) infos.push_back(metric.info);
  return infos;
}

}  // namespace hitmiss
