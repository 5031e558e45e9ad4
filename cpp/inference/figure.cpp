#include "inference/figure.hpp"

#include <cmath>
#include <expected>

namespace hitmiss {
namespace {

constexpr std::string_view under_weights = "The rows have weights, under which this interval is not valid.";
constexpr std::string_view in_clusters =
    "Rows come in clusters, for which this interval's formula is not valid.";

using IntervalOrReason = std::expected<Interval, std::string_view>;

IntervalOrReason refused(std::string_view reason) { return std::unexpected(reason); }

IntervalOrReason delong(double auc, double variance) {
  if (std::isnan(variance)) return refused("DeLong's interval needs at least two cases of each class.");
  if (auc == 0 || auc == 1) {
    return refused(
        "The classes do not overlap in these rows, so the uncertainty can't be estimated from them.");
  }
  if (variance == 0)
    return refused("The scores do not vary, so the uncertainty can't be estimated from them.");
  return delong_interval(auc, variance);
}

IntervalOrReason log_method(double ratio, double variance) {
  if (ratio == 0) return refused("The ratio is 0, which has no logarithm to put an interval around.");
  if (variance == 0) return refused("Every prediction is the same, so the uncertainty can't be estimated.");
  return log_interval(ratio, variance);
}

Figure figure_from(const Estimate& estimate, IntervalMethod method, Sampling sampling,
                   std::string_view undefined_when) {
  const double value = estimate.value();
  if (std::isnan(value)) return {.reason{undefined_when}};
  Figure figure{.value = value};
  if (!estimate.caveat.empty()) figure.caveat = estimate.caveat;
  if (method == IntervalMethod::bootstrap || (method != IntervalMethod::wilson && !estimate.variance)) {
    return figure;
  }
  const auto interval = [&]() -> IntervalOrReason {
    if (sampling == Sampling::weighted) return refused(under_weights);
    if (sampling == Sampling::clustered) return refused(in_clusters);
    if (method == IntervalMethod::wilson) return wilson_interval(estimate.numerator, estimate.denominator);
    return (method == IntervalMethod::delong ? delong : log_method)(value, *estimate.variance);
  }();
  if (interval) {
    figure.ci = *interval;
    figure.ci_method = method;
  } else {
    figure.no_ci = interval.error();
  }
  return figure;
}

}  // namespace

std::optional<Figure> figure_of(const Metric& metric, const Evidence& evidence, Sampling sampling) {
  return metric.estimate(evidence).transform([&](const Estimate& estimate) {
    return figure_from(estimate, metric.info.interval, sampling, metric.info.undefined_when);
  });
}

Figures figures_of(const Evidence& evidence, Sampling sampling) {
  Figures figures;
  for (const Metric& metric : all_metrics()) {
    if (auto figure = figure_of(metric, evidence, sampling))
      figures.emplace(metric.info.id, *std::move(figure));
  }
  return figures;
}

Figure proportion_figure(double part, double whole, Sampling sampling, std::string_view reason) {
  return figure_from({part, whole}, IntervalMethod::wilson, sampling, reason);
}

}  // namespace hitmiss
