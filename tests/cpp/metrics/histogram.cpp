#include "metrics/histogram.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <numeric>

#include "shapes.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

TEST_CASE("a bin holds its lower edge, and the last its upper one too") {
  const Ranking ranking(std::vector{0.0, 0.25, 0.5, 0.5, 1.0}, std::vector<ClassCode>{0, 0, 0, 1, 1}, 1);
  const ScoreHistogram histogram = histogram_of(ranking, Scale::probability, 4);
  CHECK(histogram.edges == std::vector{0.0, 0.25, 0.5, 0.75, 1.0});
  CHECK(histogram.negatives == std::vector<double>{1, 1, 1, 0});
  CHECK(histogram.positives == std::vector<double>{0, 0, 1, 1});
  CHECK(histogram.above == 0);
}

TEST_CASE("bins are finite and hold every case, however the scores are spread") {
  const Shape shape = GENERATE(from_range(shapes));
  CAPTURE(shape.name);
  Recipe make(1);
  const auto truth = make.truth(500, 30);
  const Ranking ranking(shaped_scores(shape, truth, make), truth, 1);
  const ScoreHistogram histogram = histogram_of(ranking, Scale::raw, 40);
  CHECK(std::isfinite(histogram.edges.back() - histogram.edges.front()));
  CHECK(histogram.edges.front() < histogram.edges.back());
  CHECK(std::ranges::is_sorted(histogram.edges));
  CHECK(std::reduce(histogram.positives.begin(), histogram.positives.end()) == ranking.positives().total());
  CHECK(std::reduce(histogram.negatives.begin(), histogram.negatives.end()) == ranking.negatives().total());
}

TEST_CASE("far outliers do not squeeze the rest") {
  Recipe make(1);
  const auto truth = make.truth(500, 30);
  auto scores = make.scores(truth, 1000, 300);
  scores[0] = 1e9;
  scores[1] = infinity;
  const ScoreHistogram histogram = histogram_of(Ranking(scores, truth, 1), Scale::raw, 40);
  CHECK(histogram.edges.back() < 1);
  CHECK(histogram.above >= 2);
  CHECK(histogram.below == 0);
}

TEST_CASE("grades get a bin each") {
  const Ranking ranking(std::vector<double>{1, 2, 2, 4}, std::vector<ClassCode>{0, 0, 1, 1}, 1);
  const ScoreHistogram histogram = histogram_of(ranking, Scale::raw, 40);
  CHECK(histogram.edges == std::vector{0.5, 1.5, 2.5, 3.5, 4.5});
  CHECK(histogram.positives == std::vector<double>{0, 1, 0, 1});
}
