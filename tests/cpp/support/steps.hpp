#pragma once

#include <vector>

#include "metrics/ranking/ranking.hpp"

namespace hitmiss::testing {

inline std::vector<Step> steps_of(const Ranking& ranking) {
  std::vector<Step> steps;
  ranking.each_step([&](const Step& step) { steps.push_back(step); });
  return steps;
}

}  // namespace hitmiss::testing
