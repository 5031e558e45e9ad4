#pragma once

#include <vector>

#include "metrics/registry.hpp"

/// The registry's entries, by what they are computed from. `all_metrics` fills in each one's cells.
namespace hitmiss {

std::vector<Metric> agreement_metrics();
std::vector<Metric> outcome_metrics();
std::vector<Metric> average_metrics();
std::vector<Metric> score_metrics();

/// The metric `Function` of one part of the evidence, which applies when that part is there.
template <auto Part, auto Function>
std::optional<Estimate> from(const Evidence& evidence) {
  if (!(evidence.*Part)) return std::nullopt;
  return Function(*(evidence.*Part));
}

Estimate precision_estimate(const Outcomes& outcomes);
Estimate recall_estimate(const Outcomes& outcomes);
Estimate f1_estimate(const Outcomes& outcomes);
Estimate youden_estimate(const Outcomes& outcomes);

}  // namespace hitmiss
