#include "metrics/ranking/ranking.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <set>

#include "metrics/ranking/score_finder.hpp"
#include "metrics/ranking/trace.hpp"
#include "shapes.hpp"
#include "support/answers.hpp"
#include "support/steps.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

void check_sides(const std::vector<double>& scores, const std::vector<ClassCode>& truth) {
  std::array<std::vector<double>, 2> expected;
  for (std::size_t row = 0; row < scores.size(); ++row) expected.at(truth[row]).push_back(scores[row]);
  for (auto& side : expected) std::sort(side.data(), side.data() + side.size());

  const Ranking ranking(scores, truth, 1);
  CHECK(std::ranges::equal(ranking.negatives().scores, expected[0]));
  CHECK(std::ranges::equal(ranking.positives().scores, expected[1]));
}

}  // namespace

TEST_CASE("each side is sorted, however the scores are spread") {
  const Shape shape = GENERATE(from_range(shapes));
  const std::size_t rows = GENERATE(1, 300, 35000);
  CAPTURE(shape.name, rows);
  Recipe make(rows);
  const auto truth = make.truth(rows, 30);
  check_sides(shaped_scores(shape, truth, make), truth);
}

TEST_CASE("rows that are in order, or all but one of them, are sorted as any others") {
  constexpr std::size_t rows = 2500;
  Recipe make(rows);
  const auto truth = make.truth(rows, 30);
  const double direction = GENERATE(1, -1);
  std::vector<double> scores(rows);
  for (std::size_t row = 0; row < rows; ++row)
    scores[row] = direction * std::floor(static_cast<double>(row) / 3);
  // At the seam of two blocks, too.
  scores[GENERATE(0, 1024, 1500)] -= direction * 50;
  check_sides(scores, truth);
}

TEST_CASE("a finder agrees with a binary search") {
  const Shape shape = GENERATE(from_range(shapes));
  CAPTURE(shape.name);
  Recipe make(1);
  const auto sought = shaped_scores(shape, make.truth(3000, 50), make);
  std::vector sorted(sought.begin(), sought.begin() + GENERATE(0, 1, 1500));
  std::ranges::sort(sorted);
  std::vector<std::uint32_t> expected;
  expected.reserve(sought.size());
  for (const double score : sought) {
    expected.push_back(static_cast<std::uint32_t>(std::ranges::upper_bound(sorted, score) - sorted.begin()));
  }
  std::vector<std::uint32_t> counts(sought.size());
  ScoreFinder(sorted).count_up_to(sought, counts);
  CHECK(counts == expected);
}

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
