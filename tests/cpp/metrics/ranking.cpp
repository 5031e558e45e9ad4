#include "metrics/ranking/ranking.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <set>

#include "metrics/ranking/trace.hpp"
#include "shapes.hpp"
#include "support/answers.hpp"
#include "support/steps.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("a ranking agrees with counting rows and pairs") {
  const Shape shape = GENERATE(from_range(shapes));
  const bool reversed = GENERATE(false, true);
  const bool has_weights = GENERATE(false, true);
  CAPTURE(shape.name, reversed, has_weights);
  constexpr std::size_t rows = 300;
  Recipe make(7);
  const auto truth = make.truth(rows, 40);
  const auto scores = shaped_scores(shape, truth, make);
  const auto weights = has_weights ? make.weights(rows, 4) : std::vector<double>(rows, 1);
  const Ranking sorted(scores, truth, 1, has_weights ? weights : std::vector<double>());
  const Ranking ranking = reversed ? sorted.swapped() : sorted;
  const auto count_at = [&](double threshold) {
    std::vector<ClassCode> predicted(rows);
    for (std::size_t row = 0; row < rows; ++row) predicted[row] = scores[row] >= threshold ? 1 : 0;
    return count_outcomes(truth, predicted, reversed ? 0 : 1, weights);
  };

  const auto steps = steps_of(ranking);
  const auto step_of_row = ranking.step_of_rows(scores);
  std::vector<double> step_sizes(steps.size());
  for (std::size_t row = 0; row < rows; ++row) step_sizes.at(step_of_row[row]) += weights[row];
  Step last = ranking.origin();
  CHECK(count_at(last.threshold).predicted_positives() == 0);
  for (std::size_t index = 0; index < steps.size(); last = steps[index++]) {
    const Step& step = steps[index];
    REQUIRE(ranking.outcomes(step) == count_at(step.threshold));
    REQUIRE(ranking.outcomes(step) == ranking.at(step.threshold));
    REQUIRE(step.tp + step.fp - last.tp - last.fp == step_sizes[index]);
  }

  std::set<double> distinct;
  double won = 0;
  for (std::size_t one = 0; one < rows; ++one) {
    if (weights[one] > 0) distinct.insert(scores[one]);
    for (std::size_t other = 0; truth[one] == 1 && other < rows; ++other) {
      if (truth[other] == 1 || scores[one] < scores[other]) continue;
      won += weights[one] * weights[other] * (scores[one] == scores[other] ? 0.5 : 1);
    }
  }
  const Trace trace = trace_of(ranking);
  CHECK(trace.distinct_scores == distinct.size());
  CHECK_THAT(trace.areas.roc_auc, near(won / (last.tp * last.fp)));
  for (const auto& best : {trace.best.best_f1, trace.best.youden, trace.best.corner}) {
    CHECK(best->outcomes == count_at(best->threshold));
  }
}

TEST_CASE("of equally good thresholds the highest observed one is the best") {
  const std::vector<double> scores{1, 2, 3, 4};
  const Ranking ranking(scores, std::vector<ClassCode>{1, 0, 0, 1}, 1);
  CHECK(trace_of(ranking).best.best_f1->threshold == 4);  // F1 is 2/3 at 1 too
  CHECK(trace_of(ranking.swapped()).best.best_f1->threshold == 4);

  const Ranking backwards(scores, std::vector<ClassCode>{1, 1, 0, 0}, 1);
  CHECK(trace_of(backwards).best.youden->threshold == 1);
  CHECK(trace_of(backwards.swapped()).best.youden->threshold == 1);
}
