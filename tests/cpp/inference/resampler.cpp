#include "inference/resampling/resampler.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numeric>

using namespace hitmiss;

TEST_CASE("resampled counts are multinomial, however they are drawn") {
  const auto sizes = GENERATE(std::vector<double>(7, 1), std::vector<double>{3, 0, 1, 9, 2},
                              std::vector<double>{4e9, 0, 1, 7e11, 250});
  constexpr int draws = 4000;
  const double cases = std::accumulate(sizes.begin(), sizes.end(), 0.0);
  const Resampler resampler(sizes);
  std::vector<double> counts(sizes.size());
  std::vector<double> errors(sizes.size());
  std::vector<double> squares(sizes.size());
  int with_another_total = 0;
  for (int draw = 0; draw < draws; ++draw) {
    resampler.draw(Random(1, draw), counts);
    with_another_total += std::accumulate(counts.begin(), counts.end(), 0.0) != cases;
    for (std::size_t cell = 0; cell < sizes.size(); ++cell) {
      errors[cell] += counts[cell] - sizes[cell];
      squares[cell] += std::pow(counts[cell] - sizes[cell], 2);
    }
  }
  CHECK(with_another_total == 0);
  for (std::size_t cell = 0; cell < sizes.size(); ++cell) {
    const double variance = sizes[cell] * (1 - sizes[cell] / cases);
    CHECK(std::abs(errors[cell] / draws) <= 4 * std::sqrt(variance / draws));
    CHECK(std::abs(squares[cell] / draws - variance) <= 0.12 * variance);
  }
}

TEST_CASE("a resample of many cases leaves out 1/e of them, in every part") {
  std::vector<double> counts(30'001);
  Resampler(counts.size()).draw(Random(5), counts);
  CHECK(std::accumulate(counts.begin(), counts.end(), 0.0) == 30'001);
  for (auto start = counts.begin(); counts.end() - start >= 10'000; start += 10'000) {
    CHECK(std::abs(std::count(start, start + 10'000, 0.0) - 3679) < 200);
  }
}

TEST_CASE("a seed and a stream settle the draws") {
  CHECK(Random(3, 4).bits() == Random(3, 4).bits());
  CHECK(Random(3, 4).bits() != Random(4, 3).bits());
  CHECK(Random(0, 0).bits() != Random(0, 1).bits());
}
