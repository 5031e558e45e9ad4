#include "evaluation/teaching/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "evaluation/refusals.hpp"
#include "inference/normal.hpp"
#include "inference/resampling/random.hpp"
#include "metrics/losses.hpp"

namespace hitmiss {
namespace {

/// A calibrated model that separates nothing gives every case one score, which leaves nothing to look at.
constexpr double least_slope = 0.5;

double log_odds(double probability) { return std::log(probability / (1 - probability)); }

/// The normal distribution of one class's log-odds.
struct LogOdds {
  std::uint32_t cases = 0;
  double mean = 0;
  double deviation = 1;
};

LogOdds scores_of(const Simulation& simulation, bool positive) {
  const auto& [separation, spread, prevalence, stretch, size, seed] = simulation;
  const auto positives = std::clamp(static_cast<std::uint32_t>(std::round(prevalence * size)), 1U, size - 1);
  const double slope = std::max(std::abs(separation), least_slope);
  const double pooled = std::sqrt((spread * spread + 1) / 2);
  return {
      .cases = positive ? positives : size - positives,
      .mean = stretch * (slope * (positive ? separation : -separation) / 2 + log_odds(prevalence)),
      .deviation = stretch * slope * (positive ? spread : 1) / pooled,
  };
}

}  // namespace

Result<void> check_simulation(const Simulation& simulation) {
  struct Limit {
    std::string_view name;
    double value;
    double lowest;
    double highest;
  };
  for (const auto& [name, value, lowest, highest] : {
           Limit{"separation", simulation.separation, -10, 10},
           Limit{"spread", simulation.spread, 0.1, 10},
           Limit{"prevalence", simulation.prevalence, 0.001, 0.999},
           Limit{"stretch", simulation.stretch, 0.1, 10},
           Limit{"size", static_cast<double>(simulation.size), 2, 1'000'000},
       }) {
    if (!(value >= lowest && value <= highest)) {
      return bad_setting(concat("The ", name, " must be from ", lowest, " to ", highest, "."));
    }
  }
  return {};
}

SimulatedCases draw_cases(const Simulation& simulation, std::uint32_t draw) {
  SimulatedCases drawn;
  for (const bool positive : {true, false}) {
    const auto [cases, mean, deviation] = scores_of(simulation, positive);
    Random random(simulation.seed.value_or(0), 2ULL * draw + (positive ? 1 : 0));
    for (std::uint32_t i = 0; i < cases; ++i) {
      const double z = simulation.seed ? random.normal() : normal_quantile((i + 0.5) / cases);
      drawn.truth.push_back(positive ? 1 : 0);
      drawn.score.push_back(probability_of(mean + deviation * z, Scale::logit));
    }
  }
  return drawn;
}

Outcomes population_outcomes(const Simulation& simulation, double threshold) {
  const auto flagged = [&](bool positive) {
    const LogOdds scores = scores_of(simulation, positive);
    return normal_cdf((scores.mean - log_odds(threshold)) / scores.deviation);
  };
  const double positives = static_cast<double>(scores_of(simulation, true).cases) / simulation.size;
  const double tp = positives * flagged(true);
  const double fp = (1 - positives) * flagged(false);
  return {.tp = tp, .fp = fp, .fn = positives - tp, .tn = 1 - positives - fp};
}

Result<SimulatedCases> simulated_cases(const Simulation& simulation) {
  return check_simulation(simulation).transform([&] { return draw_cases(simulation); });
}

Result<Evaluation> simulate(const Simulation& simulation) {
  return simulated_cases(simulation).transform([&](SimulatedCases cases) {
    Predictions predictions{.truth = std::move(cases.truth), .scores = {std::move(cases.score)}};
    return Evaluation({
        .classes = {"negative", "positive"},
        .positive = 1,
        .models = {{.name = "simulation", .targets = {std::move(predictions)}}},
        .rows_read = simulation.size,
        .rows_used = simulation.size,
    });
  });
}

}  // namespace hitmiss
