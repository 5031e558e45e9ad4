#include "inference/paired.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <numbers>

#include "inference/distributions.hpp"
#include "support/answers.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

TEST_CASE("McNemar's exact test equals statsmodels'") {
  const std::string name = GENERATE("small", "even", "one_sided", "million", "billions");
  const auto stored = Answers("paired_tests").list("mcnemar." + name);
  CHECK_THAT(mcnemar_p({.both = 5, .only_a = stored[0], .only_b = stored[1]}), WithinRel(stored[2], 1e-9));
}

TEST_CASE("models that never disagree have p 1 and an interval that is not a point") {
  const Agreement same{.both = 90, .neither = 10};
  CHECK(mcnemar_p(same) == 1);
  CHECK(newcombe_interval(same)[0] < -0.01);
  CHECK(newcombe_interval({.both = 100})[1] > 0.03);
}

TEST_CASE("Newcombe's interval for the airway table of Fagerland, Lydersen and Laake (2014)") {
  const auto [low, high] = newcombe_interval({.both = 1, .only_a = 1, .only_b = 7, .neither = 12});
  CHECK_THAT(low, WithinAbs(-0.507, 0.0005));
  CHECK_THAT(high, WithinAbs(-0.026, 0.0005));
}

TEST_CASE("Holm's adjustment equals statsmodels'") {
  const Answers answers("paired_tests");
  check_near(holm_adjusted(answers.list("holm.p")), answers.list("holm.adjusted"));
}

TEST_CASE("Student's percentile runs from Cauchy's to the normal one") {
  CHECK_THAT(student_95(1), near(std::tan(0.475 * std::numbers::pi)));
  CHECK_THAT(student_95(4e9), near(1.9599639851));
}

TEST_CASE("a difference without spread gets no interval") {
  const PairedTest none = normal_test(0, 0);
  CHECK(none.p == 1.0);
  CHECK((!none.ci && none.reason));
  const PairedTest constant = normal_test(0.5, 0);
  CHECK((!constant.p && !constant.ci && constant.reason));
}
