// Against tests/reference/metrics.py and delong.R, which build the same inputs.

#include <catch2/generators/catch_generators.hpp>

#include "base/text.hpp"
#include "support/answers.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"
#include "support/summaries.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

const Answers& stored() {
  static const Answers answers("metrics");
  return answers;
}

/// Both ways: each reported metric has a stored answer, and each stored answer is reported.
void check_model(const ModelSummary& model, const std::string& name) {
  for (const Metric& metric : all_metrics()) {
    const std::string id(metric.info.id);
    const std::string key = concat(name, ".", id);
    INFO(key);
    REQUIRE(model.metrics.contains(id) == stored().has(key));
    if (!stored().has(key)) continue;
    CHECK_THAT(value_of(model.metrics, id), near(stored()[key]));
    if (stored().has(key + ".ci")) check_near(ends_of(model.metrics.at(id).ci), stored().list(key + ".ci"));
  }
  if (!model.outcomes) return;
  const auto& best = model.thresholds;
  check_near({best.best_f1->value, best.youden->value, best.corner->value}, stored().list(name + ".best"));
}

void check_classes(const ModelSummary& model, const std::string& key, auto figure) {
  std::vector<double> found;
  found.reserve(model.report.classes.size());
  for (const ClassRow& row : model.report.classes) found.push_back(*figure(row).value);
  check_near(found, stored().list(key));
}

struct BinaryCase {
  std::string name;
  std::uint64_t seed;
  std::size_t rows;
  std::uint32_t percent;
  std::uint32_t levels;
  std::uint32_t lift;
  Weighting weighting = Weighting::none;
};

struct MulticlassCase {
  std::string name;
  std::uint64_t seed;
  std::uint32_t classes;
  std::uint32_t levels;
  std::uint32_t lift;
  bool counted;
};

}  // namespace

TEST_CASE("binary figures equal those of scikit-learn, statsmodels and pROC") {
  const auto [name, seed, rows, percent, levels, lift, weighting] =
      GENERATE(BinaryCase{"distinct", 1, 500, 30, 1000000, 500000}, BinaryCase{"ties", 2, 2000, 50, 4, 1},
               BinaryCase{"rare", 3, 300, 2, 1000, 1000},
               BinaryCase{"weights", 4, 600, 40, 100, 40, Weighting::weights},
               BinaryCase{"counts", 5, 400, 40, 50, 20, Weighting::counts},
               BinaryCase{"million", 6, 1000000, 20, 300000, 150000});
  Recipe make(seed);
  const auto truth = make.truth(rows, percent);
  Dataset data = binary_dataset(truth, make.scores(truth, levels, lift));
  if (weighting != Weighting::none) {
    data = weighted(data, make.weights(rows, 5, weighting == Weighting::counts ? 1 : 7), weighting);
  }

  const ModelSummary model = first_model(data);
  check_model(model, name);
  if (weighting != Weighting::weights)
    check_near(ends_of(model.metrics.at("roc_auc").ci), Answers("delong").list(name));
  if (rows < 10000) check_model(first_model(data, {.positive = 0}), name + ".swapped");
}

TEST_CASE("many-class figures equal scikit-learn's") {
  const auto [name, seed, classes, levels, lift, counted] =
      GENERATE(MulticlassCase{"seven_classes", 7, 7, 1000, 600, false},
               MulticlassCase{"tied_classes", 8, 4, 2, 1, true});
  constexpr std::size_t rows = 1500;
  Recipe make(seed);
  auto truth = make.classes(rows, classes + 2);
  for (auto& code : truth) code = std::min(code, static_cast<ClassCode>(classes - 1));
  auto columns = make.class_scores(truth, classes, levels, lift);
  for (std::size_t row = 0; row < rows; ++row) {
    double sum = 0;
    for (const auto& column : columns) sum += column[row];
    for (auto& column : columns) column[row] /= sum;
  }
  Dataset data = dataset_of({multiclass_predictions(truth, columns)}, classes);
  if (counted) data = weighted(data, make.weights(rows, 5), Weighting::counts);

  const ModelSummary model = first_model(data);
  check_model(model, name);
  check_model(first_model(data, {.positive = 1}), name + ".opened");
  check_classes(model, name + ".class_f1", [](const ClassRow& row) { return row.f1; });
  check_classes(model, name + ".class_roc_auc", [](const ClassRow& row) { return *row.roc_auc; });
  std::vector<double> cells;
  for (const auto& row : *model.confusion) cells.insert(cells.end(), row.begin(), row.end());
  CHECK(cells == stored().list(name + ".confusion"));
  const std::string baseline = name + ".baseline.";
  for (const std::string id : {"accuracy", "macro_f1", "log_loss", "brier"}) {
    CHECK_THAT(value_of(model.baseline.metrics, id), near(stored()[baseline + id]));
  }
}

TEST_CASE("multi-label figures equal scikit-learn's") {
  Recipe make(9);
  std::vector<Predictions> labels;
  for (const std::uint32_t percent : {10, 35, 70}) {
    const auto truth = make.truth(500, percent);
    labels.push_back(binary_predictions(truth, make.scores(truth, 30, 25)));
  }
  const Dataset data = weighted(multilabel_dataset(labels), make.weights(500, 5, 7));

  const ModelSummary model = first_model(data);
  check_model(model, "labels");
  check_classes(model, "labels.class_f1", [](const ClassRow& row) { return row.f1; });
  CHECK_THAT(value_of(model.baseline.metrics, "accuracy"), near(stored()["labels.baseline.accuracy"]));
  CHECK_THAT(value_of(first_model(data, {.thresholds = {0.6}}).metrics, "accuracy"),
             near(stored()["labels.stricter.accuracy"]));
  CHECK(first_model(data, {.positive = 2}).outcomes == model.report.classes[2].outcomes);
}
