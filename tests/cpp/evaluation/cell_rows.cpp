#include "evaluation/rows/cell_rows.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "evaluation/binary_question.hpp"
#include "support/answers.hpp"
#include "support/decision_cases.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

using Rows = std::vector<std::uint32_t>;

RowPage list(const Dataset& data, const CellChoice& filter = {}, const View& view = {}, RowSlice slice = {}) {
  Evaluation evaluation(data);
  return cell_rows(evaluation, view, filter, slice).value();
}

Rows rows_of(const RowPage& page) { return page.dataset_rows; }

const Dataset binary = binary_dataset({1, 0, 1, 0, 1, 0, 1}, {0.4, 0.7, 0.05, 0.99, 0.9, 0.2, 0.4});
const Dataset three_classes =
    dataset_of({multiclass_predictions({0, 0, 1, 2, 0},
                                       {{.3, .1, .5, .2, .6}, {.5, .8, .4, .7, .3}, {.2, .1, .1, .1, .1}})},
               3);

}  // namespace

TEST_CASE("mistakes come most confident first, with ties in file order") {
  const RowPage page = list(binary);
  CHECK(rows_of(page) == Rows{3, 2, 1, 0, 6});
  CHECK(page.names[page.actual[1]] == "1");
  CHECK(page.names[page.predicted[1]] == "0");
  CHECK_THAT(page.confidence.at(1), near(0.95));
  CHECK(rows_of(list(binary, {}, {.positive = 0})) == rows_of(page));
}

TEST_CASE("a cell follows the threshold and the positive class") {
  CHECK(rows_of(list(binary, {OutcomeCell::fn})) == Rows{2, 0, 6});
  CHECK(rows_of(list(binary, {OutcomeCell::fn}, {.thresholds = {0.4}})) == Rows{2});
  CHECK(rows_of(list(binary, {OutcomeCell::fn}, {.positive = 0})) == Rows{3, 1});
  CHECK(rows_of(list(binary, {.actual = 1, .predicted = 1}, {.thresholds = {0.4}})) == Rows{4, 0, 6});
}

TEST_CASE("tiny probabilities, logits and raw scores keep their order") {
  CHECK(rows_of(list(binary_dataset({1, 1, 1}, {1e-20, 0, 1e-30}))) == Rows{1, 2, 0});
  const Dataset data = on_scale(binary_dataset({1, 0, 1, 0}, {-900, 800, -1000, HUGE_VAL}),
                                GENERATE(Scale::logit, Scale::raw));
  CHECK(rows_of(list(data, {}, {.thresholds = {0}})) == Rows{3, 2, 0, 1});
}

TEST_CASE("pages join up to the whole list, which is as long as the matrix says") {
  Evaluation& evaluation = decision_case("counts");
  const RowPage whole = cell_rows(evaluation, {}, {OutcomeCell::fp}, {0, UINT32_MAX}).value();
  CHECK(whole.cases == binary_question(evaluation, {}, 0)->outcomes.fp);
  Rows joined;
  for (std::uint32_t offset = 0; offset < whole.total + 20; offset += 7) {
    for (const auto row : rows_of(cell_rows(evaluation, {}, {OutcomeCell::fp}, {offset, 7}).value()))
      joined.push_back(row);
  }
  CHECK(joined == rows_of(whole));
  CHECK(std::ranges::all_of(joined, [&](auto row) { return evaluation.data().models[0].weights[row] > 0; }));
}

TEST_CASE("rows are named by their place in the dataset, not in the model") {
  Dataset data = binary_dataset({1, 0}, {}, {0, 1});
  data.models[0].rows = Rows{4, 9};
  CHECK(rows_of(list(data)) == Rows{4, 9});
  CHECK_FALSE(list(data).most_confident_first);
}

TEST_CASE("many classes list a cell, a class's mistakes, or one against the rest") {
  CHECK(rows_of(list(three_classes)) == Rows{1, 3, 0, 2});
  CHECK(rows_of(list(three_classes, {.actual = 0, .predicted = 1})) == Rows{1, 0});
  CHECK(rows_of(list(three_classes, {.actual = 0, .predicted = 0})) == Rows{4});
  CHECK(rows_of(list(three_classes, {.predicted = 0})) == Rows{2});
  const RowPage missed = list(three_classes, {OutcomeCell::fn}, {.positive = 0, .thresholds = {0.65}});
  CHECK(rows_of(missed) == Rows{1, 0, 4});
  CHECK(missed.names[missed.predicted[0]] == "not 0");
}

TEST_CASE("multi-label rows are ordered by their surest wrong label") {
  const Dataset data = multilabel_dataset(
      {binary_predictions({1, 0, 1}, {0.4, 0.1, 0.99}), binary_predictions({1, 0, 0}, {0.999, 0.2, 0.8})});
  const RowPage page = list(data);
  CHECK(rows_of(page) == Rows{2, 0});
  CHECK(page.names[page.actual[0]] == "0");
  CHECK(page.names[page.predicted[0]] == "0, 1");
  CHECK(rows_of(list(data, {OutcomeCell::fp}, {.positive = 1})) == Rows{2});
}

TEST_CASE("a cell that does not exist is refused") {
  Evaluation evaluation(three_classes);
  CHECK_FALSE(cell_rows(evaluation, {}, {.actual = 3}, {}));
  CHECK_FALSE(cell_rows(evaluation, {}, {OutcomeCell::tp}, {}));
  CHECK_FALSE(cell_rows(evaluation, {.model = 1}, {}, {}));
}
