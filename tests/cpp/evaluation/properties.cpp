// What must not change a metric, tried on every metric of the registry and every kind of task.

#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>

#include "evaluation/groups/subset.hpp"
#include "support/answers.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"
#include "support/summaries.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

using Ids = std::set<std::string, std::less<>>;

// Each metric belongs to exactly one of these.
const Ids of_positive_class{"precision",
                            "recall",
                            "specificity",
                            "npv",
                            "fpr",
                            "fnr",
                            "f1",
                            "f_beta",
                            "lr_positive",
                            "lr_negative",
                            "prevalence",
                            "average_precision",
                            "pr_auc_trapezoid"};
const Ids of_score_values{"log_loss", "brier"};
const Ids of_neither{"accuracy",
                     "balanced_accuracy",
                     "mcc",
                     "kappa",
                     "youden_j",
                     "hamming_loss",
                     "macro_precision",
                     "macro_recall",
                     "macro_f1",
                     "weighted_precision",
                     "weighted_recall",
                     "weighted_f1",
                     "micro_precision",
                     "micro_recall",
                     "micro_f1",
                     "roc_auc",
                     "weighted_roc_auc",
                     "roc_auc_hand_till",
                     "top_k_accuracy"};

constexpr std::size_t rows = 80;
constexpr std::size_t classes = 4;

Dataset random_dataset(Task task, Recipe& make) {
  const auto label = [&] {
    const auto truth = make.truth(rows, 35);
    return binary_predictions(truth, make.scores(truth, 4 + make.below(40), 5));
  };
  if (task == Task::binary) return dataset_of({label()});
  if (task == Task::multilabel) return multilabel_dataset({label(), label(), label(), label()});
  const auto truth = make.classes(rows, classes);
  auto columns = make.class_scores(truth, classes, 9, 4);
  // Ties within a column, but none within a row, where the order of the classes would decide.
  for (ClassCode code = 0; code < classes; ++code) {
    for (double& score : columns[code]) score += code * 1e-6;
  }
  return dataset_of({multiclass_predictions(truth, columns)}, classes);
}

template <class T>
Column<T> mapped(const Column<T>& column, auto change) {
  std::vector<T> changed;
  for (const T value : column) changed.push_back(static_cast<T>(change(value)));
  return changed;
}

Dataset with_classes_reversed(Dataset data) {
  auto& targets = data.models.front().targets;
  std::ranges::reverse(targets);
  if (data.task == Task::multilabel) return data;
  const auto opposite = [last = data.classes.size() - 1](ClassCode code) {
    return static_cast<ClassCode>(last - code);
  };
  targets[0].truth = mapped(targets[0].truth, opposite);
  targets[0].score_class = opposite(targets[0].score_class);
  std::ranges::reverse(targets[0].scores);
  data.positive = data.positive.transform(opposite);
  return data;
}

void check_same(const Figures& found, const Figures& expected, const Ids& except = {},
                bool intervals = true) {
  for (const auto& [id, figure] : expected) {
    if (except.contains(id)) continue;
    INFO(id);
    REQUIRE(found.contains(id));
    const Figure& other = found.at(id);
    REQUIRE(other.reason == figure.reason);
    if (figure.value) CHECK_THAT(*other.value, near(*figure.value));
    if (!intervals) continue;
    REQUIRE(other.ci.has_value() == figure.ci.has_value());
    if (figure.ci) check_near(ends_of(other.ci), ends_of(figure.ci));
  }
}

}  // namespace

TEST_CASE("every metric is classified for these tests, and is reached by one of their tasks") {
  Ids reached;
  Recipe make(1);
  for (const Task task : {Task::binary, Task::multiclass, Task::multilabel}) {
    for (const auto& [id, figure] : first_model(random_dataset(task, make)).metrics) reached.insert(id);
  }
  for (const Metric& metric : all_metrics()) {
    const auto id = metric.info.id;
    INFO(id);
    CHECK(of_positive_class.count(id) + of_score_values.count(id) + of_neither.count(id) == 1);
    CHECK(reached.contains(id));
  }
}

TEST_CASE("properties of every metric") {
  const Task task = GENERATE(Task::binary, Task::multiclass, Task::multilabel);
  const int seed = GENERATE(range(1, 5));
  CAPTURE(task, seed);
  Recipe make(seed);
  const Dataset data = random_dataset(task, make);
  const Figures expected = first_model(data).metrics;

  SECTION("the order of the rows does not matter") {
    auto order = rows_from(0, rows);
    for (std::uint32_t row = 1; row < rows; ++row) std::swap(order[row], order[make.below(row + 1)]);
    check_same(first_model(at_rows(data, order)).metrics, expected);
  }
  SECTION("nor do the classes' codes") {
    check_same(first_model(with_classes_reversed(data)).metrics, expected);
  }
  SECTION("a rising function of the scores changes only the losses") {
    const auto stretch = [](double score) { return 1000 * score * score * score - 70; };
    Dataset stretched = data;
    for (Predictions& target : stretched.models.front().targets) {
      target.scale = Scale::raw;
      for (auto& column : target.scores) column = mapped(column, stretch);
    }
    check_same(first_model(stretched, {.thresholds = {stretch(0.5)}}).metrics, expected, of_score_values);
  }
  SECTION("counts are repeated rows, and weights of any size are too but for the intervals") {
    auto counts = make.weights(rows, 4);
    const Figures of_repeated = first_model(at_rows(data, repeated(counts))).metrics;
    check_same(first_model(weighted(data, counts, Weighting::counts)).metrics, of_repeated);

    for (double& count : counts) count *= seed % 2 == 0 ? 1e-7 : 1e9 / 7;
    const Figures of_weights = first_model(weighted(data, counts)).metrics;
    check_same(of_weights, of_repeated, {}, false);
    for (const auto& [id, figure] : of_weights) CHECK_FALSE(figure.ci);
  }
  SECTION("a subset is measured as those rows alone would be") {
    std::vector<std::uint32_t> picked;
    for (std::uint32_t row = 0; row < rows; row += 1 + make.below(3)) picked.push_back(row);
    Evaluation evaluation(data);
    for (const View& view : {View{}, View{.positive = 0}, View{.positive = 1, .thresholds = {0.4}}}) {
      check_same(figures_of(evidence_for_rows(evaluation, view, 0, picked), Sampling::independent),
                 first_model(at_rows(data, picked), view).metrics);
    }
  }
}

TEST_CASE("the positive class changes only the metrics that are about it") {
  Recipe make(GENERATE(range(1, 5)));
  const Dataset data = random_dataset(Task::binary, make);
  const ModelSummary model = first_model(data);
  const ModelSummary swapped = first_model(data, {.positive = 0});
  check_same(swapped.metrics, model.metrics, of_positive_class);
  CHECK(swapped.confusion == model.confusion);
  CHECK(swapped.outcomes == model.outcomes->swapped());
  CHECK(swapped.thresholds.youden->threshold == model.thresholds.youden->threshold);
  CHECK(swapped.thresholds.corner->threshold == model.thresholds.corner->threshold);
}
