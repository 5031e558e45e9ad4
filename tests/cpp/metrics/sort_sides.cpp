#include "metrics/ranking/sort_sides.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "shapes.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

void check_sides(const std::vector<double>& scores, const std::vector<ClassCode>& truth) {
  std::array<std::vector<double>, 2> expected;
  for (std::size_t row = 0; row < scores.size(); ++row) expected.at(truth[row]).push_back(scores[row]);
  for (auto& side : expected) std::sort(side.data(), side.data() + side.size());

  const auto sides = sort_sides(scores, truth, 1, {});
  CHECK(std::ranges::equal(sides[0].scores, expected[0]));
  CHECK(std::ranges::equal(sides[1].scores, expected[1]));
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
