#include <catch2/generators/catch_generators.hpp>

#include "evaluation/decisions/threshold_choice.hpp"
#include "support/answers.hpp"
#include "support/attachments.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::WithinAbs;

namespace {

OutOfBag whole_out_of_bag(Evaluation& evaluation, const Goal& goal, const View& view = {}) {
  std::optional<OutOfBag> bag;
  while (!bag || bag->done < bag->wanted) bag = out_of_bag(evaluation, view, goal, {}, bag).value();
  return *bag;
}

double youden(const OperatingPoint& point) { return *point.recall + *point.specificity - 1; }

/// Scores that say nothing of the truth.
Dataset noise(Recipe& recipe) {
  const auto truth = recipe.truth(30, 50);
  return binary_dataset(truth, recipe.scores(truth, 1000, 0));
}

}  // namespace

TEST_CASE("a threshold tuned on noise loses its advantage") {
  // Averaged over test sets, since each one's own luck stays in the cases that are left out.
  const std::uint32_t positive = GENERATE(0, 1);
  Recipe recipe(5);
  double tuned = 0;
  double expected = 0;
  constexpr int test_sets = 12;
  for (int i = 0; i < test_sets; ++i) {
    Evaluation evaluation(noise(recipe));
    const View view{.positive = positive};
    tuned += youden(*choose_threshold(evaluation, view, {Aim::youden}, {})->point) / test_sets;
    expected += youden(*whole_out_of_bag(evaluation, {Aim::youden}, view).expected) / test_sets;
  }
  CHECK(tuned > 0.15);
  CHECK_THAT(expected, WithinAbs(0, 0.08));
}

TEST_CASE("the lowest positive score misses the next one as often as theory says") {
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

TEST_CASE("counts act as repeated rows") {
  Evaluation counted(
      weighted(binary_dataset({1, 0, 1, 0}, {0.8, 0.8, 0.3, 0.3}), {3, 1, 2, 4}, Weighting::counts));
  Evaluation repeated(
      binary_dataset({1, 1, 1, 0, 1, 1, 0, 0, 0, 0}, {.8, .8, .8, .8, .3, .3, .3, .3, .3, .3}));
  CHECK(whole_out_of_bag(counted, {Aim::f1}).left_out == whole_out_of_bag(repeated, {Aim::f1}).left_out);
}

TEST_CASE("copies of a case are left out together if they are one cluster") {
  Recipe recipe(3);
  const Dataset single = noise(recipe);
  const auto originals = repeated(std::vector<double>(30, 8));
  Evaluation once(single);
  Evaluation copies = with_column(at_rows(single, originals), id_column(originals));

  const double honest = youden(*whole_out_of_bag(once, {Aim::youden}).expected);
  CHECK_THAT(youden(*whole_out_of_bag(copies, {Aim::youden}, {.cluster = "extra"}).expected),
             WithinAbs(honest, 0.03));
  CHECK(youden(*whole_out_of_bag(copies, {Aim::youden}).expected) > honest + 0.06);
}

TEST_CASE("a goal that few resamples meet gives a reason and no figure") {
  Evaluation evaluation(binary_dataset({0, 0, 0, 1, 0}, {0.9, 0.9, 0.9, 0.5, 0.1}));
  const OutOfBag bag = whole_out_of_bag(evaluation, {Aim::precision, 0.9});
  CHECK_FALSE(bag.expected);
  CHECK(bag.reason);
}
