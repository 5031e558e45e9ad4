#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/problem.hpp"
#include "evaluation/evaluation.hpp"
#include "metrics/outcomes.hpp"

namespace hitmiss {

/// A test set from two normal distributions of evidence, which a logistic curve turns into probabilities.
///
/// The true AUC is Φ(separation / √2) whatever the other settings. The probabilities are calibrated when
/// spread and stretch are 1 and the separation is at least 0.5.
struct Simulation {
  double separation = 1.5;  // of the means, in pooled standard deviations; below 0 the ranking is reversed
  double spread = 1;        // the positives' standard deviation over the negatives'
  double prevalence = 0.5;  // met as nearly as the size allows, with at least one case of each class
  double stretch = 1;       // multiplies the log-odds: above 1 is overconfident, below 1 timid
  std::uint32_t size = 100;
  /// Without a seed there is no luck: the cases stand at evenly spaced quantiles of their distribution.
  std::optional<std::uint32_t> seed;
};

/// The positive cases, then the negative ones.
struct SimulatedCases {
  std::vector<ClassCode> truth;  // 1 is positive
  std::vector<double> score;
};

/// The functions below that return no Result take the simulation as sound.
Result<void> check_simulation(const Simulation& simulation);

/// Each `draw` of a seed is another test set. Within one, a case keeps its luck when the settings change.
SimulatedCases draw_cases(const Simulation& simulation, std::uint32_t draw = 0);
/// The shares of the whole population in each cell, at a threshold between 0 and 1.
Outcomes population_outcomes(const Simulation& simulation, double threshold);

Result<SimulatedCases> simulated_cases(const Simulation& simulation);
/// Its classes are "negative" and "positive".
Result<Evaluation> simulate(const Simulation& simulation);

}  // namespace hitmiss
