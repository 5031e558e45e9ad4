#pragma once

#include <span>
#include <vector>

#include "metrics/decisions/operating_point.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// The origin, the last step, and enough real steps between them that TP, FP, FN and TN each differ by at
/// most a thousandth of themselves across those left out. Unlike a Trace, it is fine wherever a count is
/// small, so it serves for any prevalence. It has every step for under 2,000 cases of each class, and some
/// 20,000 for millions.
std::vector<Step> outline_of(const Ranking& ranking);

/// The steps of an outline that a chart of recall, precision or the share flagged needs under the conditions.
std::vector<Step> steps_to_draw(std::span<const Step> outline, const Conditions& conditions);

}  // namespace hitmiss
