#pragma once

#include <boost/describe/enum.hpp>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "metrics/evidence.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(Better, higher, lower)
BOOST_DEFINE_ENUM_CLASS(IntervalMethod, wilson, delong, log, bootstrap)
/// What a metric is computed from: the four outcomes, predicted labels, the order of scores, or their values.
BOOST_DEFINE_ENUM_CLASS(MetricFamily, outcomes, labels, ranking, probabilities)

/// A metric's value as a fraction.
struct Estimate {
  double numerator = 0;
  double denominator = 1;
  std::optional<double> variance;  // for DeLong's interval; of the logarithm for the log method
  std::string_view caveat;         // what a reader should know of this value

  /// NaN if undefined.
  [[nodiscard]] double value() const {
    return denominator == 0 ? std::numeric_limits<double>::quiet_NaN() : numerator / denominator;
  }
};

/// Templates in which TP, FP, FN, TN and β stand for their values. The rest is digits, spaces and
/// + − × / ( ) ² √.
struct Formula {
  std::string_view numerator;
  std::string_view denominator;
};

struct MetricInfo {
  std::string_view id;
  std::string_view name;
  std::vector<std::string_view> other_names;
  std::string_view meaning;             // one sentence
  std::string_view definition;          // the formula in words, for any number of classes
  std::optional<Formula> formula;       // for two classes
  std::vector<std::string_view> cells;  // of "tp", "fp", "fn" and "tn", those in the formula
  MetricFamily family = MetricFamily::outcomes;
  Better better = Better::higher;
  bool percentage = false;
  IntervalMethod interval = IntervalMethod::bootstrap;
  std::string_view undefined_when;  // a sentence
  std::string_view scikit_learn;
  std::string_view lesson;
};

struct Metric {
  MetricInfo info;
  /// Nothing if the evidence lacks what the metric needs.
  std::optional<Estimate> (*estimate)(const Evidence&) = nullptr;

  /// NaN if the metric is undefined or does not apply.
  [[nodiscard]] double value(const Evidence& evidence) const {
    const auto found = estimate(evidence);
    return found ? found->value() : std::numeric_limits<double>::quiet_NaN();
  }
};

/// Every metric, in the order in which reports list them.
std::span<const Metric> all_metrics();
/// Null if there is no such metric.
const Metric* find_metric(std::string_view id);
/// For the page and the command.
std::vector<MetricInfo> metric_registry();

}  // namespace hitmiss
