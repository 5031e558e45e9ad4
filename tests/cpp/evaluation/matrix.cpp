#include "evaluation/teaching/matrix.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "evaluation/overview/summary.hpp"
#include "evaluation/teaching/blend.hpp"

using namespace hitmiss;
using Catch::Approx;

TEST_CASE("a typed matrix gives the figures of its counts") {
  auto evaluation = from_matrix({"dog", "cat"}, {{31, 30}, {19, 20}});
  const Summary report = *summary(*evaluation, {});
  const ModelSummary& model = report.models.front();
  CHECK(report.positive == "dog");
  CHECK(model.outcomes == Outcomes{.tp = 31, .fp = 19, .fn = 30, .tn = 20});
  CHECK(*model.metrics.at("recall").value == Approx(31.0 / 61));
  CHECK(model.metrics.at("precision").ci == wilson_interval(31, 50));
}

TEST_CASE("a typed matrix keeps a class that never occurs") {
  const std::vector<std::vector<double>> counts{{5, 1, 0}, {2, 7, 0}, {0, 0, 0}};
  auto evaluation = from_matrix({"a", "b", "c"}, counts);
  const Summary report = *summary(*evaluation, {});
  CHECK(report.task == Task::multiclass);
  CHECK(report.models.front().confusion == counts);
}

TEST_CASE("a matrix that is not one is refused") {
  CHECK(from_matrix({"a"}, {{1}}).error().cause == Cause::unsuitable);
  CHECK(from_matrix(std::vector<std::string>(101), {}).error().cause == Cause::past_limit);
  CHECK(from_matrix({"a", "a"}, {{1, 2}, {3, 4}}).error().message == "Two classes are named \"a\".");
  CHECK(from_matrix({"a", ""}, {{1, 2}, {3, 4}}).error().message == "Every class needs a name.");
  CHECK(from_matrix({"a", "b"}, {{1, 2}, {3}}).error().cause == Cause::malformed);
  CHECK(from_matrix({"a", "b"}, {{0, 0}, {0, 0}}).error().cause == Cause::empty);
  for (const double count : {-1.0, 0.5, 1e12, std::nan("")}) {
    const Problem problem = from_matrix({"a", "b"}, {{1, count}, {3, 4}}).error();
    CHECK(problem.message.starts_with("The count of actual \"a\" predicted as \"b\""));
  }
}

TEST_CASE("another mix of the classes keeps recall and specificity") {
  const Outcomes screening{.tp = 10, .fp = 5, .fn = 15, .tn = 370};
  CHECK(*with_positives(screening, 25) == screening);
  CHECK(*with_positives(screening, 250) == Outcomes{.tp = 100, .fp = 2, .fn = 150, .tn = 148});
  CHECK_FALSE(with_positives(screening, 401));
}

TEST_CASE("the harmonic mean stays near the lower of precision and recall") {
  CHECK(blend(1, 0.1, 1).arithmetic == Approx(0.55));
  CHECK(*blend(1, 0.1, 1).f_beta == Approx(2.0 / 11));
  CHECK(*blend(0.5, 1, 2).f_beta == Approx(5.0 / 6));
  CHECK_FALSE(blend(0, 0.5, 1).f_beta);
}

TEST_CASE("every point of a contour has its level") {
  const double beta = GENERATE(0.25, 1.0, 3.0);
  for (const auto& [level, recall, precision] : f_beta_contours(beta)) {
    CHECK(precision.front() == 1);
    CHECK(recall.back() == 1);
    for (std::size_t i = 0; i < recall.size(); ++i) {
      CHECK(*blend(precision[i], recall[i], beta).f_beta == Approx(level));
    }
  }
  for (const auto& [level, recall, precision] : arithmetic_contours()) {
    CHECK(blend(precision.back(), recall.back(), 1).arithmetic == Approx(level));
  }
}
