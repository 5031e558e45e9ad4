#pragma once

#include <cstdint>
#include <vector>

#include "roles/dataset.hpp"

namespace hitmiss::testing {

/// Test inputs of any size from integer arithmetic. tests/reference/recipe.py makes the same bits.
class Recipe {
 public:
  explicit Recipe(std::uint64_t seed) : state_(seed) {}

  /// A whole number from 0 to `bound` - 1, by Park and Miller's generator.
  std::uint32_t below(std::uint32_t bound) {
    state_ = state_ * 48271 % 2147483647;
    return static_cast<std::uint32_t>(state_ % bound);
  }

  /// Class 1 in about `percent` of the rows.
  std::vector<ClassCode> truth(std::size_t rows, std::uint32_t percent) {
    std::vector<ClassCode> truth(rows);
    for (auto& code : truth) code = below(100) < percent ? 1 : 0;
    return truth;
  }

  std::vector<ClassCode> classes(std::size_t rows, std::uint32_t count) {
    std::vector<ClassCode> truth(rows);
    for (auto& code : truth) code = static_cast<ClassCode>(below(count));
    return truth;
  }

  /// Between 0 and 1, and higher by `lift` steps for class `code`. Few `levels` give heavy ties.
  std::vector<double> scores(const std::vector<ClassCode>& truth, std::uint32_t levels, std::uint32_t lift,
                             ClassCode code = 1) {
    std::vector<double> scores;
    scores.reserve(truth.size());
    for (const auto actual : truth) {
      const double first = below(levels);
      const double second = below(levels);
      scores.push_back((1 + first + second + (actual == code ? lift : 0)) / (2.0 * levels + lift));
    }
    return scores;
  }

  /// Such scores for each of some classes.
  std::vector<std::vector<double>> class_scores(const std::vector<ClassCode>& truth, std::size_t classes,
                                                std::uint32_t levels, std::uint32_t lift) {
    std::vector<std::vector<double>> columns(classes);
    for (std::size_t code = 0; code < classes; ++code)
      columns[code] = scores(truth, levels, lift, static_cast<ClassCode>(code));
    return columns;
  }

  /// Whole numbers from 0 to `bound` - 1, divided by `divisor`.
  std::vector<double> weights(std::size_t rows, std::uint32_t bound, double divisor = 1) {
    std::vector<double> weights(rows);
    for (auto& weight : weights) weight = below(bound) / divisor;
    return weights;
  }

 private:
  std::uint64_t state_;
};

}  // namespace hitmiss::testing
