#include "inference/homogeneity.hpp"

#include <cmath>
#include <vector>

#include "inference/distributions.hpp"

namespace hitmiss {
namespace {

struct Measurement {
  double value;
  double variance;
};

/// Pearson's statistic is Q with each variance taken at the pooled share.
std::vector<Measurement> as_shares(std::span<const Estimate> groups) {
  Estimate pooled{.denominator = 0};
  for (const Estimate& group : groups) {
    pooled.numerator += group.numerator;
    pooled.denominator += group.denominator;
  }
  std::vector<Measurement> shares;
  for (const Estimate& group : groups) {
    shares.push_back({group.value(), pooled.value() * (1 - pooled.value()) / group.denominator});
  }
  return shares;
}

std::vector<Measurement> as_logits(std::span<const Estimate> groups) {
  std::vector<Measurement> logits;
  for (const Estimate& group : groups) {
    const double auc = group.value();
    const double slope = 1 / (auc * (1 - auc));
    logits.push_back({std::log(auc / (1 - auc)), group.variance.value_or(0) * slope * slope});
  }
  return logits;
}

}  // namespace

std::optional<double> homogeneity_p(IntervalMethod method, std::span<const Estimate> groups) {
  if (groups.size() < 2 || (method != IntervalMethod::wilson && method != IntervalMethod::delong)) {
    return std::nullopt;
  }
  const auto measurements = method == IntervalMethod::wilson ? as_shares(groups) : as_logits(groups);
  double weights = 0;
  double weighted = 0;
  for (const auto [value, variance] : measurements) {
    if (!std::isnormal(variance)) return std::nullopt;
    weights += 1 / variance;
    weighted += value / variance;
  }
  double q = 0;
  for (const auto [value, variance] : measurements) q += std::pow(value - weighted / weights, 2) / variance;
  return chi_squared_p(q, static_cast<double>(groups.size() - 1));
}

}  // namespace hitmiss
