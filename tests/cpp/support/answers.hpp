#pragma once

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace hitmiss::testing {

/// Matches a number to 1e-9, relatively if it is above 1.
inline auto near(double expected) {
  return Catch::Matchers::WithinAbs(expected, 1e-9 * std::max(1.0, std::abs(expected)));
}

inline void check_near(const std::vector<double>& found, const std::vector<double>& expected) {
  REQUIRE(found.size() == expected.size());
  for (std::size_t index = 0; index < found.size(); ++index) {
    CAPTURE(index);
    CHECK_THAT(found[index], near(expected[index]));
  }
}

/// The ends of an interval that must be there.
inline std::vector<double> ends_of(const std::optional<std::array<double, 2>>& interval) {
  return {interval.value()[0], interval.value()[1]};
}

/// The stored answers of tests/reference/TOPIC.txt. A line is a key and its numbers; # starts a comment.
class Answers {
 public:
  explicit Answers(const std::string& topic) {
    std::ifstream file(TESTS_FOLDER "/reference/" + topic + ".txt");
    REQUIRE(file.is_open());
    for (std::string line; std::getline(file, line);) {
      std::istringstream words(line);
      std::string key;
      if (!(words >> key) || key.starts_with('#')) continue;
      auto& numbers = numbers_[key];
      for (std::string word; words >> word;) numbers.push_back(std::strtod(word.c_str(), nullptr));
    }
  }

  [[nodiscard]] bool has(const std::string& key) const { return numbers_.contains(key); }
  [[nodiscard]] const std::vector<double>& list(const std::string& key) const {
    INFO("stored answer " << key);
    REQUIRE(has(key));
    return numbers_.at(key);
  }
  [[nodiscard]] double operator[](const std::string& key) const { return list(key).at(0); }

 private:
  std::map<std::string, std::vector<double>> numbers_;
};

}  // namespace hitmiss::testing
