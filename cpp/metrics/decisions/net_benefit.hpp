#pragma once

#include <vector>

#include "metrics/decisions/operating_point.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// Net benefit, (TP - FP × risk / (1 - risk)) / cases, for risks of 0.01 to 0.99 (Vickers and Elkin 2006).
/// Acting on no case has a net benefit of 0.
struct DecisionCurve {
  std::vector<double> risk;
  std::vector<double> threshold;  // in the file's units, the one that acts at each risk
  std::vector<double> model;      // acting on cases whose probability of being positive is at least the risk
  std::vector<double> all;        // acting on every case
};

/// Not for Scale::raw.
DecisionCurve decision_curve(const Ranking& ranking, Scale scale, const Conditions& conditions);

}  // namespace hitmiss
