#include "metrics/ranking/score_finder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "shapes.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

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
