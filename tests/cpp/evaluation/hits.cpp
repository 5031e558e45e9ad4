#include "evaluation/hits.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "evaluation/measure.hpp"
#include "support/answers.hpp"
#include "support/datasets.hpp"
#include "support/recipe.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("exact matches at a threshold are the rows that have every label right") {
  constexpr std::size_t rows = 300;
  Recipe recipe(GENERATE(1, 2));
  std::vector<Predictions> labels;
  std::vector<double> thresholds{-HUGE_VAL, HUGE_VAL};
  for (int label = 0; label < 3; ++label) {
    const auto truth = recipe.truth(rows, 50);
    const ClassCode score_class = label == 0 ? 0 : 1;
    auto scores = recipe.scores(truth, 4, 3, score_class);
    for (std::size_t row = 0; row < rows; row += 7) scores[row] = recipe.below(2) == 0 ? -HUGE_VAL : HUGE_VAL;
    thresholds.insert(thresholds.end(), scores.begin(), scores.begin() + 10);
    labels.push_back({.truth = truth, .scores = {scores}, .score_class = score_class, .scale = Scale::raw});
  }
  labels.push_back(binary_predictions(recipe.truth(rows, 10), {}, recipe.truth(rows, 10)));
  const bool has_weights = GENERATE(false, true);
  const auto weights = has_weights ? recipe.weights(rows, 5, 7) : std::vector<double>(rows, 1);
  Evaluation evaluation(has_weights ? weighted(multilabel_dataset(labels), weights)
                                    : multilabel_dataset(labels));

  for (const double threshold : thresholds) {
    CAPTURE(has_weights, threshold);
    const auto hits = hits_of(evaluation, {.thresholds = {threshold}}, 0);
    CHECK_THAT(tally_for(evaluation, {.thresholds = {threshold}}, 0).correct,
               near(std::inner_product(weights.begin(), weights.end(), hits.begin(), 0.0)));
  }
}

TEST_CASE("there are no exact matches where no threshold suits all labels") {
  Evaluation evaluation(multilabel_dataset({binary_predictions({1}, {0.2}), binary_predictions({0}, {0.8})}));
  for (const double threshold : {0.1, 0.5, 0.9})
    CHECK(tally_for(evaluation, {.thresholds = {threshold}}, 0).correct == 0);
}
