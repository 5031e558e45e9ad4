#include "evaluation/decisions/threshold_sweep.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "evaluation/decisions/threshold_effect.hpp"
#include "support/answers.hpp"
#include "support/decision_cases.hpp"
#include "support/steps.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

const Conditions rare{.prevalence = 0.02, .miss_cost = 25, .false_alarm_cost = 1.5};

}  // namespace

TEST_CASE("a prevalence gives what scikit-learn gives for reweighted classes") {
  const std::string name = GENERATE("ties", "fine", "counts", "weights", "million");
  CAPTURE(name);
  const auto expected = Answers("decisions").list(name + ".at_prevalence");
  const auto effect = threshold_effect(decision_case(name), {}, rare).value();
  CHECK_THAT(*effect.precision.value, near(expected[0]));
  CHECK_THAT(*effect.npv.value, near(expected[1]));
  CHECK_THAT(*effect.point.f1, near(expected[2]));
  CHECK_THAT(effect.point.cost, near(expected[3]));
  CHECK_THAT(*effect.point.lift, near(expected[0] / 0.02));
  CHECK_THAT(effect.per_thousand.positives(), near(20));
  CHECK_THAT(threshold_sweep(decision_case(name), {}, rare)->average_precision, near(expected[4]));
  CHECK(effect.precision.ci.has_value() == (name != "weights"));
}

TEST_CASE("predictive values at a prevalence take their intervals from the likelihood ratios") {
  const Answers answers("decisions");
  const auto effect = threshold_effect(decision_case("ties"), {}, rare).value();
  check_near(ends_of(effect.precision.ci), answers.list("ties.precision_interval"));
  check_near(ends_of(effect.npv.ci), answers.list("ties.npv_interval"));
}

TEST_CASE("labels alone have predictive values, and no false alarm is no certainty") {
  Evaluation evaluation(binary_dataset({1, 1, 0, 0}, {}, {1, 0, 0, 0}));
  const auto effect = threshold_effect(evaluation, {}, {.prevalence = 0.1}).value();
  CHECK(effect.from_labels);
  CHECK_THAT(*effect.npv.value, near(0.9 / 0.95));
  CHECK(effect.precision.value == 1.0);
  CHECK(effect.precision.no_ci);
  CHECK(threshold_sweep(evaluation, {}, {}).error().remedy);
}

TEST_CASE("net benefit counts a case that is exactly at the risk, whichever class is positive") {
  const std::uint32_t positive = GENERATE(0, 1);
  const auto expected = Answers("decisions").list("ties." + std::to_string(positive) + ".net_benefit");
  const auto curve =
      threshold_sweep(decision_case("ties"), {.positive = positive}, {})->decision_curve.value();
  CHECK(curve.risk[24] == 0.25);
  check_near({curve.model[24], curve.model[39], curve.model[59]}, expected);
}

TEST_CASE("logits have the decision curve of their probabilities, and raw scores have none") {
  const auto curve = [](const Dataset& data) {
    Evaluation evaluation(data);
    return threshold_sweep(evaluation, {}, {.prevalence = 0.1})->decision_curve;
  };
  const Dataset logits = binary_dataset({0, 1, 0, 1}, {-2, -1, 0.5, 3});
  const auto expected = curve(binary_dataset({0, 1, 0, 1}, {0.119, 0.269, 0.622, 0.953})).value();
  CHECK(curve(on_scale(logits, Scale::logit))->model == expected.model);
  CHECK(expected.all[9] == 0);  // acting on all breaks even at the prevalence
  CHECK_FALSE(curve(on_scale(logits, Scale::raw)));
}

TEST_CASE("every point of a sweep is real, and its threshold gives back its matrix") {
  const std::string name = GENERATE("ties", "fine");
  const View view{.positive = GENERATE(0, 1)};
  const Ranking ranking = *binary_question(decision_case(name), view, 0)->ranking;
  const auto sweep = threshold_sweep(decision_case(name), view, rare).value();
  for (const auto* points :
       {&sweep.by_threshold, &sweep.by_rank, &sweep.round_thresholds, &sweep.recall_steps}) {
    CHECK(points->size() < 2000);
    CHECK(std::ranges::all_of(
        *points, [&](const auto& point) { return ranking.at(point.threshold) == point.outcomes; }));
  }
  CHECK(sweep.every_score == (name == "ties"));
  CHECK(sweep.by_rank.front().flagged == 0);
  CHECK_THAT(*sweep.by_rank.back().lift, near(1));
  CHECK(sweep.recall_steps.back().recall == 1.0);
  CHECK(sweep.round_thresholds.at(3).threshold == 0.15);
}

TEST_CASE("the outline leaves out no step that changes a count by more than a thousandth") {
  const auto outline = outline_for(decision_case("fine"), 0, 1);
  const auto steps = steps_of(*binary_question(decision_case("fine"), {}, 0)->ranking);
  CHECK(outline.size() < steps.size() / 2);
  std::size_t next = 1;
  const auto is_outlined = [&](const Step& step) {
    if (step.threshold == outline[next].threshold) return ++next > 0;
    const Step& kept = outline[next - 1];
    return step.tp - kept.tp <= kept.tp * 0.001 && step.fp - kept.fp <= kept.fp * 0.001;
  };
  CHECK(std::ranges::all_of(steps, is_outlined));
  CHECK(next == outline.size());
}

TEST_CASE("round thresholds suit the scores' own units") {
  const auto [low, high, second] =
      GENERATE(table<double, double, double>({{3, 180, 20}, {-0.0031, 0.0004, -0.0028}}));
  Evaluation evaluation(on_scale(binary_dataset({0, 1}, {low, high}), Scale::raw));
  CHECK(threshold_sweep(evaluation, {}, {})->round_thresholds.at(1).threshold == second);
}
