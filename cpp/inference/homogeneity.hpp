#pragma once

#include <optional>
#include <span>

#include "metrics/registry.hpp"

namespace hitmiss {

/// The p of the test that a figure is the same in all groups, whose cases must be independent: Pearson's
/// chi-squared for proportions, and Cochran's Q on the logit of AUC. Nothing for other figures, with fewer
/// than two groups, or where the estimates have no spread to go by.
std::optional<double> homogeneity_p(IntervalMethod method, std::span<const Estimate> groups);

}  // namespace hitmiss
