#include "evaluation/teaching/simulation.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numeric>

#include "evaluation/overview/summary.hpp"
#include "evaluation/teaching/cases.hpp"
#include "evaluation/teaching/luck.hpp"
#include "evaluation/teaching/matrix.hpp"
#include "support/datasets.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Approx;

namespace {

double metric_of(const Simulation& simulation, const std::string& id) {
  auto evaluation = simulate(simulation);
  return *summary(*evaluation, {})->models.front().metrics.at(id).value;
}

}  // namespace

TEST_CASE("only the separation decides a simulation's AUC") {
  const double separation = GENERATE(-1.0, 0.0, 1.5);
  const Simulation plain{.separation = separation, .size = 1000};
  const Simulation odd{.separation = separation, .spread = 2, .prevalence = 0.2, .stretch = 3, .size = 1000};
  const double binormal_auc = std::erfc(-separation / 2) / 2;
  CHECK(metric_of(plain, "roc_auc") == Approx(binormal_auc).margin(0.002));
  CHECK(metric_of(odd, "roc_auc") == Approx(binormal_auc).margin(0.002));
}

TEST_CASE("a simulation is calibrated until it is stretched") {
  Simulation simulation{.prevalence = 0.2, .size = 2000};
  const auto scores = draw_cases(simulation).score;
  CHECK(std::reduce(scores.begin(), scores.end()) / 2000 == Approx(0.2).margin(0.001));
  const double calibrated_loss = metric_of(simulation, "log_loss");
  simulation.stretch = GENERATE(0.8, 1.25);
  CHECK(metric_of(simulation, "log_loss") > calibrated_loss);
}

TEST_CASE("a seed fixes the cases, and each class gets at least one") {
  const Simulation simulation{.prevalence = 0.01, .size = 10, .seed = 3};
  CHECK(draw_cases(simulation).score == draw_cases(simulation).score);
  CHECK(draw_cases(simulation).score != draw_cases(simulation, 1).score);
  CHECK(std::ranges::count(draw_cases(simulation).truth, 1) == 1);
  CHECK(simulate({.size = 1}).error().message.starts_with("The size must be from 2"));
  CHECK_FALSE(simulate({.separation = std::nan("")}));
}

TEST_CASE("a large draw looks like its population") {
  const Simulation simulation{.spread = 1.5, .prevalence = 0.3, .stretch = 2, .size = 20'000, .seed = 1};
  const auto [truth, scores] = draw_cases(simulation);
  const Outcomes drawn = Ranking(scores, truth, 1).at(0.2);
  const Outcomes population = population_outcomes(simulation, 0.2);
  CHECK(drawn.tp / 20'000 == Approx(population.tp).margin(0.01));
  CHECK(drawn.fp / 20'000 == Approx(population.fp).margin(0.01));
}

TEST_CASE("each ranked case's threshold flags it and those above it") {
  auto evaluation = simulate({.size = 20, .seed = 5});
  const std::uint32_t positive = GENERATE(0U, 1U);
  const auto cases = *ranked_cases(*evaluation, {.positive = positive}, 100);
  REQUIRE(cases.size() == 20);
  for (std::ptrdiff_t rank = 0; rank < 20; ++rank) {
    const View view{.positive = positive, .thresholds = {cases.begin()[rank].threshold}};
    const auto at_threshold = *ranked_cases(*evaluation, view, 100);
    const Outcomes outcomes = *summary(*evaluation, view)->models.front().outcomes;
    CHECK(std::ranges::find(at_threshold, false, &RankedCase::flagged) == at_threshold.begin() + rank + 1);
    CHECK(outcomes.tp == std::count_if(cases.begin(), cases.begin() + rank + 1,
                                       [](const RankedCase& one) { return one.positive; }));
  }
}

TEST_CASE("ranked cases repeat counted rows, and thin a large file in proportion") {
  Evaluation counted(weighted(binary_dataset({1, 1, 0}, {0.9, 0.4, 0.2}), {1, 2, 1}, Weighting::counts));
  const auto repeated = *ranked_cases(counted, {}, 100);
  std::vector<double> scores;
  scores.reserve(repeated.size());
  for (const RankedCase& one : repeated) scores.push_back(one.score);
  CHECK(scores == std::vector{0.9, 0.4, 0.4, 0.2});

  auto large = simulate({.prevalence = 0.1, .size = 1000});
  CHECK(std::ranges::count(*ranked_cases(*large, {}, 50), true, &RankedCase::positive) == 5);
  auto rare = simulate({.prevalence = 0.001, .size = 1000});
  CHECK(std::ranges::count(*ranked_cases(*rare, {}, 50), true, &RankedCase::positive) == 1);
}

TEST_CASE("cases can't be drawn without scores of both classes") {
  auto labels = from_matrix({"a", "b"}, {{1, 2}, {3, 4}});
  Evaluation one_class(binary_dataset({1, 1}, {0.2, 0.7}));
  CHECK(ranked_cases(*labels, {}, 10).error().cause == Cause::unsuitable);
  CHECK(draw_pairs(one_class, {}, 10, 1).error().cause == Cause::unsuitable);
}

TEST_CASE("the share of pairs won settles at the AUC, ties counting half") {
  Evaluation evaluation(binary_dataset({1, 1, 0, 0}, {0.8, 0.5, 0.5, 0.1}));
  const View view{.positive = GENERATE(0U, 1U)};
  const auto pairs = *draw_pairs(evaluation, view, 5000, 1);
  CHECK(pairs.share.back() == Approx(0.875).margin(0.01));
  CHECK(draw_pairs(evaluation, view, 40, 1)->share.back() == pairs.share[39]);
}

TEST_CASE("about 95% of redrawn intervals hold the true recall") {
  const auto drawn = *redraw_recall({.size = 80, .seed = 1}, 1000);
  CHECK(drawn.truth == Approx(0.773373));  // Φ(0.75)
  CHECK(drawn.positives == 40);
  CHECK(drawn.covering == Approx(950).margin(25));
}

TEST_CASE("a tuned threshold flatters, most on a small test set") {
  const auto gap = [](std::uint32_t size) {
    const TunedDraw mean = redraw_tuned({.prevalence = 0.3, .size = size, .seed = 1}, 60)->mean;
    return mean.on_test_set - mean.on_new_data;
  };
  CHECK(gap(30) > 0.05);
  CHECK(gap(600) < 0.025);
  CHECK_FALSE(redraw_tuned({}, 0));
}
