#include "evaluation/decisions/threshold_choice.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/answers.hpp"
#include "support/decision_cases.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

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

OutOfBag whole_out_of_bag(Evaluation& evaluation, const Goal& goal, const View& view = {}) {
  std::optional<OutOfBag> bag;
  while (!bag || bag->done < bag->wanted) bag = out_of_bag(evaluation, view, goal, {}, bag).value();
  return *bag;
}

double threshold_of(const Step& step) { return step.threshold; }
double youden(const OperatingPoint& point) { return *point.recall + *point.specificity - 1; }

/// Scores that say nothing of the truth.
Dataset noise(std::size_t rows) {
  Recipe recipe(3);
  const auto truth = recipe.truth(rows, 50);
  return binary_dataset(truth, recipe.scores(truth, 1000, 0));
}

}  // namespace

TEST_CASE("every goal gives the threshold that scikit-learn's counts give", "[decisions]") {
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

TEST_CASE("passing over hopeless steps never changes the choice", "[decisions]") {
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

TEST_CASE("the highest threshold wins a tie, even one that rounding would break", "[decisions]") {
  // 0.9 misses three cases, and 0.2 raises one false alarm.
  const Dataset data = binary_dataset({1, 0, 1, 1, 1, 0}, {0.9, 0.6, 0.4, 0.3, 0.2, 0.1});
  CHECK(choose(data, {Aim::cost}, {.miss_cost = 0.1, .false_alarm_cost = 0.3}).point->threshold == 0.9);
  CHECK(choose(data, {Aim::cost}, {.miss_cost = 0.11, .false_alarm_cost = 0.3}).point->threshold == 0.2);
}

TEST_CASE("flagging nothing is chosen if it is the cheapest", "[decisions]") {
  const auto point =
      choose(binary_dataset({0, 1, 0}, {0.9, 0.5, 0.1}), {Aim::cost}, {.false_alarm_cost = 5}).point;
  CHECK(point->threshold > 0.9);
  CHECK(point->outcomes == Outcomes{.fn = 1, .tn = 2});
}

TEST_CASE("no threshold is offered beyond an infinite score", "[decisions]") {
  Dataset data = binary_dataset({0, 1, 0}, {HUGE_VAL, 2, 1});
  data.models[0].targets[0].scale = Scale::raw;
  CHECK(choose(data, {Aim::cost}, {.false_alarm_cost = 5}).point->threshold == 2);
  data.positive = 0;
  CHECK_THAT(choose(data, {Aim::recall, 1}).unreachable.value(), ContainsSubstring("infinite"));
}

TEST_CASE("a goal out of reach says how near a threshold comes", "[decisions]") {
  const Dataset data = binary_dataset({0, 1, 1, 0, 0}, {0.9, 0.9, 0.5, 0.4, 0.1});
  CHECK_THAT(choose(data, {Aim::precision, 0.7}).unreachable.value(),
             ContainsSubstring("70%. The most is 66.6%."));
  CHECK_THAT(choose(data, {Aim::specificity, 1}).unreachable.value(),
             ContainsSubstring("The most is 66.6%."));
  CHECK_THAT(choose(data, {Aim::top_k, 1}).unreachable.value(), ContainsSubstring("the 2 most positive"));
  CHECK(choose(data, {Aim::precision, 0.666}).point->threshold == 0.5);
}

TEST_CASE("settings out of range and data that can't answer are told apart", "[decisions]") {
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

TEST_CASE("out of bag, a threshold tuned on noise loses its advantage", "[decisions]") {
  // Averaged over test sets, since each one's own luck stays in the cases that are left out.
  const std::uint32_t positive = GENERATE(0, 1);
  Recipe recipe(5);
  double tuned = 0;
  double expected = 0;
  constexpr int test_sets = 12;
  for (int i = 0; i < test_sets; ++i) {
    const auto truth = recipe.truth(30, 50);
    Evaluation evaluation(binary_dataset(truth, recipe.scores(truth, 1000, 0)));
    const View view{.positive = positive};
    tuned += youden(*choose_threshold(evaluation, view, {Aim::youden}, {})->point) / test_sets;
    expected += youden(*whole_out_of_bag(evaluation, {Aim::youden}, view).expected) / test_sets;
  }
  CHECK(tuned > 0.15);
  CHECK_THAT(expected, WithinAbs(0, 0.08));
}

TEST_CASE("out of bag, the lowest positive score misses the next one as often as theory says",
          "[decisions]") {
  // A new positive falls below the lowest of m drawn ones with chance 1 / (m + 1), and about 63% are drawn.
  std::vector<ClassCode> truth;
  std::vector<double> scores;
  for (int i = 0; i < 80; ++i) {
    truth.push_back(i % 2);
    scores.push_back(i / 100.0);
  }
  const auto weighting = GENERATE(Weighting::none, Weighting::weights);
  const Dataset data = binary_dataset(truth, scores);
  Evaluation evaluation(weighting == Weighting::none ? data : weighted(data, std::vector(80, 0.5)));
  const OutOfBag bag = whole_out_of_bag(evaluation, {Aim::recall, 1});
  CHECK_THAT(*bag.expected->recall, WithinAbs(1 - 1 / (0.634 * 40 + 1), 0.006));
  CHECK((*bag.threshold_range)[0] == 0.01);
}

TEST_CASE("out of bag, counts act as repeated rows", "[decisions]") {
  Evaluation counted(
      weighted(binary_dataset({1, 0, 1, 0}, {0.8, 0.8, 0.3, 0.3}), {3, 1, 2, 4}, Weighting::counts));
  Evaluation repeated(
      binary_dataset({1, 1, 1, 0, 1, 1, 0, 0, 0, 0}, {.8, .8, .8, .8, .3, .3, .3, .3, .3, .3}));
  CHECK(whole_out_of_bag(counted, {Aim::f1}).left_out == whole_out_of_bag(repeated, {Aim::f1}).left_out);
}

TEST_CASE("out of bag, copies of a case are left out together if they are one cluster", "[decisions]") {
  const Dataset single = noise(30);
  const Predictions& rows = single.models[0].targets[0];
  std::vector<std::uint32_t> originals;
  KeyColumn patients;
  for (std::uint32_t row = 0; row < 30; ++row) {
    originals.insert(originals.end(), 8, row);
    patients.spellings.push_back("p" + std::to_string(row));
  }
  patients.codes = originals;
  Dataset copied =
      dataset_of({{.truth = rows.truth.at_rows(originals), .scores = {rows.scores[0].at_rows(originals)}}});
  copied.origins.resize(1);
  Evaluation once(single);
  Evaluation copies(copied);
  copies.attach("patient", {patients});

  const double honest = youden(*whole_out_of_bag(once, {Aim::youden}).expected);
  CHECK_THAT(youden(*whole_out_of_bag(copies, {Aim::youden}, {.cluster = "patient"}).expected),
             WithinAbs(honest, 0.03));
  CHECK(youden(*whole_out_of_bag(copies, {Aim::youden}).expected) > honest + 0.06);
}

TEST_CASE("out of bag, a goal that few resamples meet gives a reason and no figure", "[decisions]") {
  Evaluation evaluation(binary_dataset({0, 0, 0, 1, 0}, {0.9, 0.9, 0.9, 0.5, 0.1}));
  const OutOfBag bag = whole_out_of_bag(evaluation, {Aim::precision, 0.9});
  CHECK_FALSE(bag.expected);
  CHECK(bag.reason);
}
