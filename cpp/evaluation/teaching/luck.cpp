#include "evaluation/teaching/luck.hpp"

#include <algorithm>

#include "evaluation/refusals.hpp"
#include "metrics/ranking/trace.hpp"
#include "metrics/registry.hpp"

namespace hitmiss {
namespace {

constexpr double even_odds = 0.5;
constexpr double most_cases = 1e7;

Result<void> check_draws(const Simulation& simulation, std::uint32_t draws) {
  if (draws == 0 || static_cast<double>(draws) * simulation.size > most_cases) {
    return bad_setting("Draw at least one test set, and at most 10 million cases.");
  }
  return check_simulation(simulation);
}

Ranking draw_ranking(const Simulation& simulation, std::uint32_t draw) {
  const SimulatedCases cases = draw_cases(simulation, draw);
  return {cases.score, cases.truth, 1};
}

double metric_at(std::string_view id, const Outcomes& outcomes) {
  return find_metric(id)->value(evidence_of(outcomes));
}

}  // namespace

Result<RecallDraws> redraw_recall(const Simulation& simulation, std::uint32_t draws) {
  return check_draws(simulation, draws).transform([&] {
    RecallDraws drawn{.truth = metric_at("recall", population_outcomes(simulation, even_odds)),
                      .range = {1, 0}};
    for (std::uint32_t draw = 0; draw < draws; ++draw) {
      const Outcomes outcomes = draw_ranking(simulation, draw).at(even_odds);
      const double recall = metric_at("recall", outcomes);
      const Interval ci = wilson_interval(outcomes.tp, outcomes.positives());
      const bool covers = ci[0] <= drawn.truth && drawn.truth <= ci[1];
      drawn.draws.push_back({.recall = recall, .ci = ci, .covers = covers});
      drawn.positives = outcomes.positives();
      drawn.range = {std::min(drawn.range[0], recall), std::max(drawn.range[1], recall)};
      if (covers) ++drawn.covering;
    }
    return drawn;
  });
}

Result<TunedDraws> redraw_tuned(const Simulation& simulation, std::uint32_t draws) {
  return check_draws(simulation, draws).transform([&] {
    TunedDraws drawn;
    for (std::uint32_t draw = 0; draw < draws; ++draw) {
      const BestThreshold best = *trace_of(draw_ranking(simulation, draw)).best.best_f1;
      const double on_new_data = metric_at("f1", population_outcomes(simulation, best.threshold));
      drawn.draws.push_back({.on_test_set = best.value, .on_new_data = on_new_data});
      drawn.mean.on_test_set += best.value / draws;
      drawn.mean.on_new_data += on_new_data / draws;
      if (best.value > on_new_data) ++drawn.flattering;
    }
    return drawn;
  });
}

}  // namespace hitmiss
