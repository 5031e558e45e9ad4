#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/nullable.hpp"
#include "inference/intervals.hpp"
#include "metrics/registry.hpp"

namespace hitmiss {

/// How the rows were drawn. Only independent rows, which counts may repeat, have intervals by formula.
enum class Sampling { independent, weighted, clustered };

/// A metric as it is reported. With a value but neither `ci` nor `no_ci`, its interval takes a bootstrap.
struct Figure {
  Nullable<double> value;
  std::optional<std::string> reason;  // why there is no value
  std::optional<Interval> ci;         // 95%
  std::optional<IntervalMethod> ci_method;
  std::optional<std::string> no_ci;   // why the interval can't be estimated
  std::optional<std::string> caveat;  // such as that log loss was clipped
};

/// By metric id.
using Figures = std::map<std::string, Figure>;

/// Nothing if the metric does not apply to this evidence.
std::optional<Figure> figure_of(const Metric& metric, const Evidence& evidence, Sampling sampling);
/// Every metric that applies.
Figures figures_of(const Evidence& evidence, Sampling sampling);
/// Any share with its Wilson interval. `reason` is for a `whole` of 0.
Figure proportion_figure(double part, double whole, Sampling sampling, std::string_view reason);

}  // namespace hitmiss
