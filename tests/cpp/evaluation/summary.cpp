#include "evaluation/groups/subset.hpp"
#include "evaluation/overview/overview.hpp"
#include "support/answers.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"
#include "support/summaries.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

using Matrix = std::vector<std::vector<double>>;

}  // namespace

TEST_CASE("the matrix shows the labels until a threshold is chosen") {
  const Dataset data = binary_dataset({0, 0, 1, 1}, {0.1, 0.5, 0.5, 0.9}, {0, 0, 0, 1});
  const ModelSummary labels = first_model(data);
  CHECK(labels.basis == Basis::labels);
  CHECK(labels.confusion == Matrix{{2, 0}, {1, 1}});
  CHECK_FALSE(labels.score->chosen);

  const ModelSummary scores = first_model(data, {.thresholds = {0.5}});
  CHECK(scores.basis == Basis::threshold);
  CHECK(scores.confusion == Matrix{{1, 1}, {0, 2}});
}

TEST_CASE("each model has its own threshold") {
  const auto predictions = binary_predictions({0, 1, 1}, {0.2, 0.4, 0.8});
  const auto models = summary_of(dataset_of({predictions, predictions}), {.thresholds = {{}, 0.3}}).models;
  CHECK(models[0].outcomes->tp == 1);
  CHECK(models[1].outcomes->tp == 2);
}

TEST_CASE("the threshold starts at even odds, or at the best Youden's J") {
  const Dataset data = binary_dataset({0, 0, 1, 0, 1, 1}, {-9, -7, -5, -4, -3, -1});
  CHECK(first_model(on_scale(data, Scale::logit)).score->threshold == 0);
  CHECK(first_model(on_scale(data, Scale::log_probability)).score->threshold == std::log(0.5));
  for (const std::uint32_t positive : {0, 1}) {
    const auto score = *first_model(on_scale(data, Scale::raw), {.positive = positive}).score;
    CHECK(score.threshold == -3);  // -5 is as good, but lower
    CHECK(score.start.reason == StartReason::best_youden);
    CHECK(score.score_class == "1");
    CHECK(score.reversed == (positive == 0));
  }
  CHECK_FALSE(first_model(on_scale(data, Scale::raw)).metrics.contains("log_loss"));
}

TEST_CASE("a subset keeps the starting threshold of the whole") {
  Evaluation evaluation(on_scale(binary_dataset({0, 0, 1, 0, 1, 1}, {1, 2, 3, 4, 5, 6}), Scale::raw));
  CHECK(evidence_for_rows(evaluation, {}, 0, std::vector<std::uint32_t>{0, 1, 2}).outcomes ==
        Outcomes{.fn = 1, .tn = 2});
}

TEST_CASE("each row's prediction stays when the positive class changes") {
  Dataset data = binary_dataset({0, 1, 0}, {0.9, 0.5, 0.2});
  data.models[0].targets[0].score_class = 0;
  Evaluation evaluation(data);
  for (const std::uint32_t positive : {0, 1}) {
    const View view{.positive = positive};
    CHECK(std::ranges::equal(predicted_classes(evaluation, view, 0), std::vector{0, 0, 1}));
    CHECK(binary_question(evaluation, view, 0)->predicts_positive(1) == (positive == 0));
  }
}

TEST_CASE("0/0 is undefined, with its reason") {
  const auto never = first_model(binary_dataset({0, 0, 1, 1}, {}, {0, 0, 0, 0})).metrics;
  CHECK_FALSE(never.at("precision").value);
  CHECK(never.at("precision").reason == "No case is predicted positive.");
  CHECK_FALSE(never.at("mcc").value);
  CHECK(value_of(never, "f1") == 0);
  CHECK(value_of(never, "macro_precision") == 0.25);
  CHECK(never.at("macro_precision").caveat);
  CHECK_FALSE(never.contains("roc_auc"));

  const ModelSummary one_class = first_model(binary_dataset({1, 1, 1}, {0.2, 0.6, 0.9}));
  CHECK(one_class.metrics.at("roc_auc").reason == "The truth has only one class.");
  CHECK_THAT(value_of(one_class.metrics, "recall"), near(2.0 / 3));
  CHECK_FALSE(one_class.thresholds.youden);
}

TEST_CASE("rows that all weigh nothing leave every metric undefined") {
  const std::vector<double> scores{0.2, 0.6, 0.9};
  for (const Dataset& data : {binary_dataset({0, 1, 1}, scores),
                              dataset_of({multiclass_predictions({0, 1, 2}, {scores, scores, scores})}, 3)}) {
    Evaluation evaluation(weighted(data, {0, 0, 0}));
    const auto found = summary(evaluation, {});
    for (const auto& [id, figure] : found->models[0].metrics) {
      INFO(id);
      CHECK_FALSE(figure.value);
    }
    CHECK(curves(evaluation, {})->main->roc.x.empty());
  }
}

TEST_CASE("log loss is clipped as in scikit-learn, and says so") {
  const auto wrong = first_model(binary_dataset({1, 0}, {0, 0})).metrics.at("log_loss");
  CHECK_THAT(*wrong.value, near(18.021826694558577));
  CHECK(wrong.caveat);
  CHECK_FALSE(first_model(binary_dataset({1, 0}, {1, 0})).metrics.at("log_loss").caveat);
  const auto logits = first_model(on_scale(binary_dataset({1, 0}, {std::log(3), 0}), Scale::logit)).metrics;
  CHECK_THAT(value_of(logits, "log_loss"), near(-std::log(0.75 * 0.5) / 2));
}

TEST_CASE("counts may pass 32 bits") {
  const auto model = first_model(weighted(binary_dataset({0, 0, 1, 1}, {0.1, 0.9, 0.1, 0.9}),
                                          {7e10, 9e8, 1.5e9, 4e9}, Weighting::counts));
  CHECK(model.confusion == Matrix{{7e10, 9e8}, {1.5e9, 4e9}});
  CHECK_THAT(value_of(model.metrics, "roc_auc"), near((40.0 / 55 + 700.0 / 709) / 2));
  const Interval recall = *model.metrics.at("recall").ci;
  CHECK(recall[1] - recall[0] < 1e-4);
}

TEST_CASE("a class that is only predicted counts in macro averages, and one that never occurs does not") {
  const auto model = first_model(dataset_of({multiclass_predictions({0, 0, 1, 1}, {}, {0, 2, 1, 1})}, 4));
  CHECK_THAT(value_of(model.metrics, "macro_f1"), near((2.0 / 3 + 1 + 0) / 3));
  CHECK(value_of(model.metrics, "balanced_accuracy") == 0.75);
  CHECK(model.baseline.answer == "0");
}

TEST_CASE("areas are averaged over the classes that have scores and cases") {
  const auto model = first_model(
      dataset_of({multiclass_predictions({0, 0, 1, 2},
                                         {{0.9, 0.3, 0.4, 0.1}, {0.1, 0.2, 0.5, 0.3}, {}, {0, 0, 0, 0.6}})},
                 4));
  CHECK(model.basis == Basis::highest_score);
  CHECK(value_of(model.metrics, "roc_auc") == (0.75 + 1) / 2);
  CHECK(model.metrics.at("roc_auc").caveat);
  CHECK_FALSE(model.report.classes[2].roc_auc);
  CHECK(value_of(model.metrics, "top_k_accuracy") == 0.75);
}

TEST_CASE("25,000 classes have a report and their most confused pairs, but no matrix") {
  constexpr std::size_t classes = 25000;
  std::vector<ClassCode> truth{24999, 24999, 3, 5, 24999};
  const auto model =
      first_model(dataset_of({multiclass_predictions(truth, {}, {7, 7, 4, 5, 24999})}, classes));
  CHECK_FALSE(model.confusion);
  CHECK(model.report.classes.at(24999).outcomes == Outcomes{.tp = 1, .fn = 2, .tn = 2});
  REQUIRE(model.most_confused.size() == 2);
  CHECK(model.most_confused[0].predicted == 7);
  CHECK(model.most_confused[0].count == 2);
}

TEST_CASE("many classes have a mean curve, and curves for the most frequent") {
  Recipe make(3);
  auto truth = make.classes(1000, 40);
  truth.insert(truth.end(), 50, 39);
  Evaluation evaluation(
      dataset_of({multiclass_predictions(truth, make.class_scores(truth, 40, 100, 60))}, 40));

  const Curves all = *curves(evaluation, {});
  REQUIRE(all.classes.size() == 30);
  CHECK(all.classes.back().positive == 39);
  const Curve& mean = all.main->roc;
  double area = 0;
  for (std::size_t point = 1; point < mean.x.size(); ++point) {
    area += (mean.x[point] - mean.x[point - 1]) * (mean.y[point] + mean.y[point - 1]) / 2;
  }
  CHECK_THAT(area, Catch::Matchers::WithinAbs(*all.main->roc_auc, 0.002));

  const Curve& last = all.classes.back().roc;
  const Ranking ranking = *binary_question(evaluation, {.positive = 39}, 0)->ranking;
  for (std::size_t point = 0; point < last.x.size(); ++point) {
    REQUIRE(ranking.at(last.threshold[point]) == ranking.outcomes({0, last.tp[point], last.fp[point]}));
  }
  CHECK_FALSE(histogram(evaluation, {}, 10)->has_value());
  CHECK(histogram(evaluation, {.positive = 39}, 10)->has_value());
}

TEST_CASE("a view that names what is not there is refused") {
  Evaluation evaluation(binary_dataset({0, 1}, {0.2, 0.7}));
  for (const View& view : {View{.model = 1}, View{.positive = 2}, View{.positive = 65537},
                           View{.thresholds = {NAN}}, View{.beta = 0}, View{.top_k = 0}}) {
    CHECK(summary(evaluation, view).error().cause == Cause::bad_setting);
    CHECK_FALSE(curves(evaluation, view));
    CHECK_FALSE(histogram(evaluation, view, 10));
  }
  CHECK_FALSE(histogram(evaluation, {}, 0));
}
