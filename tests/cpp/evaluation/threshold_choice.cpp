#include "evaluation/decisions/threshold_choice.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/answers.hpp"
#include "support/decision_cases.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

const std::vector<Goal> goals = {{Aim::f1},
                                 {Aim::f_beta, 2},
                                 {Aim::youden},
                                 {Aim::corner},
                                 {Aim::recall, 0.9},
                                 {Aim::precision, 0.8},
                                 {Aim::specificity, 0.95},
                                 {Aim::top_k, 300},
                                 {Aim::cost}};

ThresholdChoice choose(const Dataset& data, const Goal& goal, const Conditions& conditions = {}) {
  Evaluation evaluation(data);
  return choose_threshold(evaluation, {}, goal, conditions).value();
}

double threshold_of(const Step& step) { return step.threshold; }

}  // namespace

TEST_CASE("every goal gives the threshold that scikit-learn's counts give") {
  const Answers answers("decisions");
  const std::string name = GENERATE("ties", "fine", "counts", "weights", "million");
  const std::uint32_t positive = GENERATE(0, 1);
  const bool moved = GENERATE(false, true);
  Conditions conditions{.miss_cost = 25, .false_alarm_cost = 1.5};
  if (moved) conditions.prevalence = 0.02;
  const auto& expected = answers.list(name + "." + std::to_string(positive) +
                                      (moved ? ".thresholds_at_prevalence" : ".thresholds"));
  for (std::size_t i = 0; i < goals.size(); ++i) {
    CAPTURE(name, positive, moved, i);
    const auto choice =
        choose_threshold(decision_case(name), {.positive = positive}, goals[i], conditions).value();
    REQUIRE(choice.point.has_value() != std::isnan(expected[i]));
    if (!choice.point) continue;
    CHECK(choice.point->threshold == expected[i]);
    const View chosen{.positive = positive, .thresholds = {choice.point->threshold}};
    CHECK_THAT(binary_question(decision_case(name), chosen, 0)->outcomes.tp, near(choice.point->outcomes.tp));
  }
}

TEST_CASE("passing over hopeless steps never changes the choice") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Recipe recipe(seed);
    const auto truth = recipe.truth(600, 8 * seed);
    const Ranking sorted(recipe.scores(truth, 300, 100 * (seed % 3)), truth, 1);
    const Ranking ranking = seed % 2 == 0 ? sorted : sorted.swapped();
    const Conditions conditions{.prevalence = 0.3, .miss_cost = 2};
    for (const Goal& goal : goals) {
      CAPTURE(seed, goal.aim);
      Chooser one_by_one(goal, conditions, ranking.positives().total(), ranking.negatives().total(),
                         ranking.extremes()[1]);
      one_by_one.add(std::array{ranking.origin()});
      ranking.each_step([&](const Step& step) { one_by_one.add({&step, 1}); });
      const Chooser skipping = choose_in(ranking, goal, conditions);
      CHECK(skipping.best().transform(threshold_of) == one_by_one.best().transform(threshold_of));
      CHECK(skipping.nearest() == one_by_one.nearest());
    }
  }
}

TEST_CASE("the highest threshold wins a tie, even one that rounding would break") {
  // 0.9 misses three cases, and 0.2 raises one false alarm.
  const Dataset data = binary_dataset({1, 0, 1, 1, 1, 0}, {0.9, 0.6, 0.4, 0.3, 0.2, 0.1});
  CHECK(choose(data, {Aim::cost}, {.miss_cost = 0.1, .false_alarm_cost = 0.3}).point->threshold == 0.9);
  CHECK(choose(data, {Aim::cost}, {.miss_cost = 0.11, .false_alarm_cost = 0.3}).point->threshold == 0.2);
}

TEST_CASE("flagging nothing is chosen if it is the cheapest") {
  const auto point =
      choose(binary_dataset({0, 1, 0}, {0.9, 0.5, 0.1}), {Aim::cost}, {.false_alarm_cost = 5}).point;
  CHECK(point->threshold > 0.9);
  CHECK(point->outcomes == Outcomes{.fn = 1, .tn = 2});
}

TEST_CASE("no threshold is offered beyond an infinite score") {
  Dataset data = on_scale(binary_dataset({0, 1, 0}, {HUGE_VAL, 2, 1}), Scale::raw);
  CHECK(choose(data, {Aim::cost}, {.false_alarm_cost = 5}).point->threshold == 2);
  data.positive = 0;
  CHECK_THAT(choose(data, {Aim::recall, 1}).unreachable.value(), ContainsSubstring("infinite"));
}

TEST_CASE("a goal out of reach says how near a threshold comes") {
  const Dataset data = binary_dataset({0, 1, 1, 0, 0}, {0.9, 0.9, 0.5, 0.4, 0.1});
  CHECK_THAT(choose(data, {Aim::precision, 0.7}).unreachable.value(),
             ContainsSubstring("70%. The most is 66.6%."));
  CHECK_THAT(choose(data, {Aim::specificity, 1}).unreachable.value(),
             ContainsSubstring("The most is 66.6%."));
  CHECK_THAT(choose(data, {Aim::top_k, 1}).unreachable.value(), ContainsSubstring("the 2 most positive"));
  CHECK(choose(data, {Aim::precision, 0.666}).point->threshold == 0.5);
}

TEST_CASE("settings out of range and data that can't answer are told apart") {
  const auto cause = [](const Dataset& data, const Goal& goal, const Conditions& conditions = {}) {
    Evaluation evaluation(data);
    const auto choice = choose_threshold(evaluation, {}, goal, conditions);
    REQUIRE_FALSE(choice);
    return choice.error().cause;
  };
  const Dataset sound = binary_dataset({0, 1}, {0.2, 0.8});
  CHECK(cause(sound, {Aim::recall, 90}) == Cause::bad_setting);
  CHECK(cause(sound, {Aim::f_beta, 0}) == Cause::bad_setting);
  CHECK(cause(sound, {Aim::top_k, NAN}) == Cause::bad_setting);
  CHECK(cause(sound, {}, {.prevalence = 1}) == Cause::bad_setting);
  CHECK(cause(sound, {}, {.miss_cost = 0}) == Cause::bad_setting);
  CHECK(cause(binary_dataset({0, 1}, {}, {0, 1}), {}) == Cause::unsuitable);
  CHECK(cause(binary_dataset({1, 1}, {0.2, 0.8}), {}) == Cause::unsuitable);
  CHECK(cause(dataset_of({multiclass_predictions({0, 1, 2}, {}, {0, 1, 2})}, 3), {}) == Cause::unsuitable);
}
