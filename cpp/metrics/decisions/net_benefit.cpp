#include "metrics/decisions/net_benefit.hpp"

#include <cmath>

namespace hitmiss {
namespace {

constexpr int parts = 100;

double score_for(int part, Scale scale) {
  const double probability = static_cast<double>(part) / parts;
  if (scale == Scale::logit) return std::log(static_cast<double>(part) / (parts - part));
  return scale == Scale::log_probability ? std::log(probability) : probability;
}

double net_benefit(double hits, double false_alarms, double odds, double cases) {
  const double gain = hits - odds * false_alarms;
  // Breaking even must not read as a trace of harm or of benefit.
  return std::abs(gain) < 1e-14 * hits ? 0 : gain / cases;
}

}  // namespace

DecisionCurve decision_curve(const Ranking& ranking, Scale scale, const Conditions& conditions) {
  DecisionCurve curve;
  for (int part = 1; part < parts; ++part) {
    // A reversed ranking flags what lies below its threshold, and a case exactly at the risk must be flagged.
    const double threshold = ranking.reversed() ? std::nextafter(score_for(parts - part, scale), HUGE_VAL)
                                                : score_for(part, scale);
    const Outcomes counts = ranking.at(threshold);
    const Outcomes there = class_weights(counts, conditions)(counts);
    const double odds = static_cast<double>(part) / (parts - part);
    curve.risk.push_back(score_for(part, Scale::probability));
    curve.threshold.push_back(threshold);
    curve.model.push_back(net_benefit(there.tp, there.fp, odds, there.total()));
    curve.all.push_back(net_benefit(there.positives(), there.negatives(), odds, there.total()));
  }
  return curve;
}

}  // namespace hitmiss
