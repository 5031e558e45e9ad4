#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluation/decisions/decision.hpp"
#include "inference/intervals.hpp"

namespace hitmiss {

/// Either the threshold that serves a goal best, or a sentence on why none meets it.
struct ThresholdChoice {
  std::optional<OperatingPoint> point;
  std::optional<std::string> unreachable;
};

Result<ThresholdChoice> choose_threshold(Evaluation& evaluation, const View& view, const Goal& goal,
                                         const Conditions& conditions);

/// What to expect on new data from a threshold that is tuned for a goal, as far as it has been worked out.
struct OutOfBag {
  std::uint32_t done = 0;
  std::uint32_t wanted = 0;        // 1,000 resamples, down to 100 of large data
  std::vector<double> thresholds;  // chosen on the resamples that could meet the goal
  Outcomes left_out;               // summed over those
  /// Once all are done, if at least half could meet the goal: the recall and specificity of the summed
  /// outcomes, applied to as many cases as the file has. Its threshold is the median one.
  std::optional<OperatingPoint> expected;
  std::optional<Interval> threshold_range;  // the middle 95%
  std::optional<std::string> reason;        // why nothing is expected
};

/// Does a few milliseconds more of the work. Give it nothing at first, then its last answer, until `done`
/// reaches `wanted`. The view's clusters are drawn whole. The result is the same every time.
Result<OutOfBag> out_of_bag(Evaluation& evaluation, const View& view, const Goal& goal,
                            const Conditions& conditions, const std::optional<OutOfBag>& so_far);

}  // namespace hitmiss
