#include "evaluation/compare/comparisons.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "evaluation/compare/changed_rows.hpp"
#include "evaluation/measure.hpp"
#include "support/answers.hpp"
#include "support/attachments.hpp"
#include "support/two_models.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

Comparison only_pair(Dataset data, const View& view = {}) {
  Evaluation evaluation(std::move(data));
  const auto all = comparisons(evaluation, view).value();
  REQUIRE(all.size() == 1);
  return all.front();
}

/// `expected` is the difference, its interval and p.
void check_test(const std::optional<Difference>& found, const std::vector<double>& expected) {
  REQUIRE((found && found->ci && found->p));
  check_near({found->difference, (*found->ci)[0], (*found->ci)[1], *found->p}, expected);
}

void check_same(const Comparison& found, const Comparison& expected) {
  for (const auto figure : {&Comparison::roc_auc, &Comparison::accuracy}) {
    const Difference& wanted = (expected.*figure).value();
    check_test(found.*figure,
               {wanted.difference, wanted.ci.value()[0], wanted.ci.value()[1], wanted.p.value()});
  }
}

}  // namespace

TEST_CASE("paired DeLong equals pROC's and McNemar statsmodels'") {
  const auto [name, rows, levels] = GENERATE(
      table<std::string, std::size_t, std::uint32_t>({{"ties", 400, 5}, {"million", 1'000'000, 1000}}));
  const Comparison found = only_pair(two_models(rows, levels));
  check_test(found.roc_auc, Answers("paired_auc").list(name));
  const auto accuracy = Answers("paired_tests").list("accuracy." + name);
  CHECK_THAT(found.accuracy->difference, near(accuracy[0]));
  CHECK_THAT(*found.accuracy->p, near(accuracy[1]));
}

TEST_CASE("the other positive class changes no comparison") {
  check_same(only_pair(two_models(400, 5), {.positive = 0}), only_pair(two_models(400, 5)));
}

TEST_CASE("models are compared on the rows that both have") {
  const Dataset whole = two_models(400, 5);
  Dataset ragged = whole;
  for (const auto& [model, rows] : {std::pair(0, rows_from(0, 350)), std::pair(1, rows_from(40, 400))}) {
    ragged.models[model] = at_rows(whole.models[model], rows);
    ragged.models[model].rows = rows;
  }
  const Comparison found = only_pair(ragged);
  CHECK(found.rows == 310);
  check_same(found, only_pair(at_rows(whole, rows_from(40, 350))));
}

TEST_CASE("scores of the negative class compare as those of the positive one") {
  Dataset data = two_models(400, 1000);
  const Comparison expected = only_pair(data);
  Predictions& turned = data.models[1].targets[0];
  std::vector scores(turned.scores[0].begin(), turned.scores[0].end());
  for (double& score : scores) score = -score;
  turned.scores = {scores};
  turned.score_class = 0;
  const Difference found = only_pair(data).roc_auc.value();
  CHECK_THAT(found.difference, near(expected.roc_auc->difference));
  CHECK_THAT(found.ci.value()[0], near(expected.roc_auc->ci.value()[0]));
}

TEST_CASE("stacked models are paired by their ids") {
  Dataset stacked = two_models(400, 5);
  auto backwards = rows_from(0, 400);
  std::ranges::reverse(backwards);
  stacked.models[0].cases = rows_from(0, 400);
  stacked.models[1] = at_rows(stacked.models[1], backwards);
  stacked.models[1].cases = backwards;
  check_same(only_pair(stacked), only_pair(two_models(400, 5)));

  SECTION("unless they share none") {
    stacked.models[1].cases = rows_from(400, 800);
    CHECK(only_pair(stacked).verdict.contains("no case in common"));
  }
  SECTION("or there are no ids") {
    stacked.unpaired = "No id.";
    const Comparison found = only_pair(stacked);
    CHECK((!found.accuracy && !found.roc_auc && found.reason == "No id."));
  }
}

TEST_CASE("counts compare as repeated rows, and weights get no test") {
  const Dataset data = two_models(200, 5);
  const auto counts = Recipe(3).weights(200, 4);
  const Comparison counted = only_pair(weighted(data, counts, Weighting::counts));
  check_same(counted, only_pair(at_rows(data, repeated(counts))));

  const Comparison untested = only_pair(weighted(data, counts));
  CHECK_THAT(untested.roc_auc->difference, near(counted.roc_auc->difference));
  for (const auto& figure : {*untested.roc_auc, *untested.accuracy}) {
    CHECK((!figure.p && !figure.ci && figure.reason->contains("weights")));
  }
}

TEST_CASE("clusters get statsmodels' cluster-robust test") {
  Recipe recipe(11);
  const Dataset data = two_models(recipe, 400, 5);
  Evaluation evaluation = with_column(data, id_column(recipe.classes(400, 25)));
  CHECK(comparisons(evaluation, {})->front().roc_auc->method == PairedMethod::delong);
  const Comparison found = comparisons(evaluation, {.cluster = "extra"})->front();
  check_test(found.roc_auc, Answers("paired_tests").list("clustered.roc_auc"));
  check_test(found.accuracy, Answers("paired_tests").list("clustered.accuracy"));
  CHECK(!comparisons(evaluation, {.cluster = "unread"}));
}

TEST_CASE("identical models can't be told apart, and their AUCs' difference has no interval") {
  Dataset data = two_models(100, 5);
  data.models[1].targets = data.models[0].targets;
  const Comparison found = only_pair(data);
  CHECK((found.roc_auc->p == 1.0 && found.accuracy->p == 1.0 && !found.roc_auc->ci));
  CHECK(found.verdict ==
        R"(This test set can't tell "a" and "b" apart: they get exactly the same cases right.)");
}

TEST_CASE("each model has its own threshold, and the verdict follows") {
  Recipe recipe(6);
  const auto truth = recipe.truth(1000, 35);
  const auto strong = binary_predictions(truth, recipe.scores(truth, 10, 8));
  Evaluation evaluation(dataset_of({strong, binary_predictions(truth, recipe.scores(truth, 10, 3))}));
  const auto verdict = [&](double a, double b) {
    return comparisons(evaluation, {.thresholds = {a, b}})->front().verdict;
  };
  CHECK(verdict(0.6, 0.1) == R"("a" ranks cases better than "b" and is more accurate.)");
  CHECK(verdict(0.1, 0.6) == R"("a" ranks cases better than "b", but is less accurate as it is now set.)");
}

TEST_CASE("a model without scores is compared by accuracy, and its changed rows are listed") {
  Evaluation evaluation(dataset_of({binary_predictions({1, 1, 0, 0, 1}, {0.9, 0.2, 0.7, 0.1, 0.05}),
                                    binary_predictions({1, 1, 0, 0, 1}, {}, {0, 1, 1, 0, 1})}));
  const Comparison found = comparisons(evaluation, {})->front();
  CHECK((!found.roc_auc && found.reason->contains("\"b\" has no scores")));
  CHECK((found.agreement->only_a == 1 && found.agreement->only_b == 2));
  const RowPage fixed = changed_rows(evaluation, {}, 1, 0, {}).value();
  REQUIRE(fixed.total == 2);
  CHECK(fixed.dataset_rows == std::vector<std::uint32_t>{4, 1});
  CHECK(!changed_rows(evaluation, {}, 2, 0, {}));
}

TEST_CASE("many classes compare their macro AUCs") {
  Recipe recipe(2);
  const auto truth = recipe.classes(300, 3);
  const auto model = [&](std::uint32_t lift) {
    return multiclass_predictions(truth, recipe.class_scores(truth, 3, 9, lift));
  };
  Evaluation evaluation(dataset_of({model(2), model(8)}, 3));
  for (const View& view : {View{}, View{.positive = 2}}) {
    const Difference found = *comparisons(evaluation, view)->front().roc_auc;
    CHECK_THAT(found.a, near(evidence_for(evaluation, view, 0).areas->roc_auc));
    CHECK_THAT(found.b, near(evidence_for(evaluation, view, 1).areas->roc_auc));
    CHECK(found.better == Side::b);
  }
}

TEST_CASE("Holm's correction runs over the pairs, which very many models limit to those of one") {
  const auto compared = [](std::size_t models) {
    Recipe recipe(4);
    const auto truth = recipe.truth(60, 50);
    std::vector<Predictions> all;
    while (all.size() < models)
      all.push_back(binary_predictions(truth, recipe.scores(truth, 20, 8 * (all.size() % 4))));
    Evaluation evaluation(dataset_of(all));
    return comparisons(evaluation, {.model = 2}).value();
  };
  const auto few = compared(4);
  REQUIRE(few.size() == 6);
  const Difference clearest =
      *std::ranges::min(few, {}, [](const Comparison& pair) { return *pair.roc_auc->p; }).roc_auc;
  CHECK(*clearest.p_holm == 6 * *clearest.p);
  const auto many = compared(most_models_in_all_pairs + 1);
  CHECK(many.size() == most_models_in_all_pairs);
  CHECK(std::ranges::all_of(many,
                            [](const Comparison& pair) { return pair.a_index == 2 || pair.b_index == 2; }));
}
