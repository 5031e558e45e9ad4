#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "base/text.hpp"
#include "evaluation/bootstrap/jobs.hpp"
#include "evaluation/measure.hpp"
#include "support/answers.hpp"
#include "support/attachments.hpp"
#include "support/bootstrapped.hpp"
#include "support/two_models.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

constexpr BootstrapOptions quick{.resamples = 100};

Dataset many_classes(Recipe& recipe, std::size_t rows) {
  const auto truth = recipe.classes(rows, 3);
  return dataset_of({multiclass_predictions(truth, recipe.class_scores(truth, 3, 9, 4))}, 3);
}

Dataset many_labels(Recipe& recipe, std::size_t rows) {
  return multilabel_dataset(
      {two_models(recipe, rows, 5).models[0].targets[0], two_models(recipe, rows, 50).models[0].targets[0]});
}

void check_same_intervals(const Figures& found, const Figures& expected) {
  REQUIRE(found.size() == expected.size());
  for (const auto& [id, figure] : expected) {
    CAPTURE(id);
    check_near(ends_of(found.at(id).ci), ends_of(figure.ci));
  }
}

double width_of(const BootstrapResult& result, const std::string& id) {
  const auto [low, high] = result.metrics.at(id).ci.value();
  return high - low;
}

}  // namespace

TEST_CASE("weighing cells gives every metric what weighing rows does") {
  Recipe recipe(7);
  const Dataset data = std::vector{two_models(recipe, 120, 5), two_models(recipe, 120, 900),
                                   many_classes(recipe, 120), many_labels(recipe, 120)}[GENERATE(0, 1, 2, 3)];
  const View view = GENERATE(View{}, View{.positive = 0, .thresholds = {0.4}});
  const auto weights = recipe.weights(120, 4);
  Evaluation plain(weighted(data, std::vector(120, 1.0)));  // so that every row is given its cell
  Evaluation reweighed(weighted(data, weights, Weighting::counts));
  const auto evidence_from = [&](const CellSet& cells) {
    std::vector<double> in_cells(cells.size);
    for (std::size_t row = 0; row < weights.size(); ++row) in_cells[cells.of_row[row]] += weights[row];
    return cells.evidence(in_cells, {});
  };
  const Evidence of_labels = evidence_from(label_cells(plain, view, 0));
  const Evidence of_scores = evidence_from(score_cells(plain, view, 0));
  for (const auto& [id, figure] : figures_of(evidence_for(reweighed, view, 0), Sampling::independent)) {
    CAPTURE(id);
    const Metric& metric = *find_metric(id);
    CHECK_THAT(metric.value(reads_scores(metric) ? of_scores : of_labels), near(figure.value.value()));
  }
}

TEST_CASE("every figure ends with an interval, from a formula or from the bootstrap") {
  Recipe recipe(8);
  const Dataset data = std::vector{two_models(recipe, 150, 50), many_classes(recipe, 150),
                                   many_labels(recipe, 150)}[GENERATE(0, 1, 2)];
  Evaluation evaluation(data);
  const BootstrapResult result = bootstrapped(Evaluation(data), {}, quick);
  for (const auto& [id, figure] : figures_of(evidence_for(evaluation, {}, 0), Sampling::independent)) {
    CAPTURE(id);
    REQUIRE(result.metrics.contains(id) != figure.ci.has_value());
    if (!figure.ci) CHECK(result.metrics.at(id).ci_method == IntervalMethod::bootstrap);
  }
  CHECK(result.bands);
}

TEST_CASE(
    "the native bootstrap gives the bits that tests/web/engine/bootstrap.test.js stored from WebAssembly") {
  const auto [name, count] =
      GENERATE(table<std::string, double>({{"rows", 1}, {"billions", 1e7}, {"clusters", 1}}));
  Recipe recipe(11);
  const auto truth = recipe.truth(300, 35);
  const Dataset data = weighted(binary_dataset(truth, recipe.scores(truth, 50, 25)), std::vector(300, count),
                                Weighting::counts);
  const View view{.cluster = name == "clusters" ? std::optional("extra") : std::nullopt};
  const auto result = bootstrapped(with_column(data, id_column(recipe.classes(300, 40))), view,
                                   {.resamples = 200, .seed = 7});
  const Answers answers("bootstrap");
  for (const std::string id : {"f1", "mcc", "average_precision", "log_loss", "brier"}) {
    CHECK(ends_of(result.metrics.at(id).ci) == answers.list(concat(name, ".", id)));
  }
  CHECK(std::vector{result.bands->roc.low[40], result.bands->pr.high[60]} == answers.list(name + ".bands"));
}

TEST_CASE("the interval of AUC and the ROC band are near pROC's") {
  const auto result = bootstrapped(Evaluation(weighted(two_models(400, 5), std::vector<double>(400, 1))), {},
                                   {.labels = false});
  const Answers answers("paired_auc");
  const Band& band = result.bands->roc;
  REQUIRE(band.x[50] == 0.25);
  for (const std::size_t end : {0, 1}) {
    CHECK(std::abs(result.metrics.at("roc_auc").ci.value()[end] - answers.list("bootstrap.auc")[end]) <
          0.005);
    CHECK(std::abs((end == 0 ? band.low : band.high)[50] -
                   answers.list("bootstrap.recall_at_a_quarter")[end]) < 0.01);
  }
}

TEST_CASE("counts resample as repeated rows, in any order") {
  const Dataset data = two_models(80, 50);
  const auto counts = Recipe(3).weights(80, 4);
  auto rows = repeated(counts);
  std::ranges::reverse(rows);
  check_same_intervals(bootstrapped(Evaluation(weighted(data, counts, Weighting::counts)), {}, quick).metrics,
                       bootstrapped(Evaluation(at_rows(data, rows)), {}, quick).metrics);
}

TEST_CASE("larger weights narrow no interval, and the formulas' figures get one too") {
  const auto with_weights = [](double divisor) {
    return bootstrapped(Evaluation(weighted(two_models(150, 50), Recipe(3).weights(150, 9, divisor))), {},
                        quick)
        .metrics;
  };
  const Figures light = with_weights(64);
  CHECK((light.contains("accuracy") && light.contains("roc_auc")));
  check_same_intervals(with_weights(1.0 / 1024), light);
}

TEST_CASE("copies of a row in one cluster narrow no interval") {
  const auto rows = repeated(std::vector<double>(60, 9));
  const Evaluation copies = with_column(at_rows(two_models(60, 50), rows), id_column(rows));
  const auto clustered = bootstrapped(copies, {.cluster = "extra"}, quick);
  CHECK(clustered.clusters == 60U);
  CHECK(width_of(clustered, "f1") > 2 * width_of(bootstrapped(copies, {}, quick), "f1"));

  const auto few = bootstrapped(with_column(two_models(60, 50), id_column(Recipe(1).classes(60, 4))),
                                {.cluster = "extra"}, quick);
  CHECK((few.metrics.at("accuracy").no_ci->contains("fewer than 5 clusters") && few.no_bands));
}

TEST_CASE("a perfect model and a lone positive get reasons, not intervals") {
  std::vector<double> scores(40);
  std::iota(scores.begin(), scores.end(), 0);
  for (double& score : scores) score /= 40;
  std::vector<ClassCode> truth(40);
  truth[30] = 1;
  const auto lone = bootstrapped(Evaluation(binary_dataset(truth, scores)), {}, quick);
  CHECK((lone.metrics.at("average_precision").no_ci->contains("too few") && !lone.bands && lone.no_bands));
  std::fill(truth.begin() + 20, truth.end(), 1);
  const auto perfect = bootstrapped(Evaluation(binary_dataset(truth, scores)), {}, quick);
  CHECK((perfect.metrics.at("f1").no_ci && perfect.metrics.at("average_precision").no_ci && !perfect.bands));
  CHECK(!perfect.metrics.contains("roc_auc"));
}

TEST_CASE("a group is resampled as if it were the whole file") {
  const Dataset data = two_models(200, 50);
  const auto within = bootstrapped(with_column(data, id_column(repeated({100, 100}))), {},
                                   {.resamples = 100, .within = GroupPick{{"extra"}, 1}});
  check_same_intervals(within.metrics,
                       bootstrapped(Evaluation(at_rows(data, rows_from(100, 200))), {}, quick).metrics);
}

TEST_CASE("jobs run side by side, and leaving out a part changes no other") {
  Evaluation evaluation(two_models(100, 50));
  const auto labels = start_bootstrap(evaluation, {}, {.resamples = 100, .scores = false}).value();
  const auto scores = start_bootstrap(evaluation, {}, {.resamples = 100, .labels = false}).value();
  Figures together;
  for (const auto job : {scores, labels}) {
    while (advance_bootstrap(evaluation, job).value() < 1) {
    }
    together.merge(bootstrap_result(evaluation, job)->metrics);
    end_bootstrap(evaluation, job);
    CHECK(!advance_bootstrap(evaluation, job));
  }
  check_same_intervals(together, bootstrapped(evaluation, {}, quick).metrics);
  CHECK(!start_bootstrap(evaluation, {}, {.resamples = 99}));
}
