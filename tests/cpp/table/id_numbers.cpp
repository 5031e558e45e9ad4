#include "table/texts/id_numbers.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <random>

#include "base/text.hpp"
#include "table/texts/text_hash.hpp"

using namespace hitmiss;

namespace {

using Numbers = std::vector<std::uint32_t>;

IdNumbers numbers_of(const std::vector<std::string>& first, const std::vector<std::string>& second) {
  std::array<Texts, 2> lists;
  for (const auto& id : first) lists[0].push_back(id);
  for (const auto& id : second) lists[1].push_back(id);
  return number_ids(std::array<const Texts*, 2>{lists.data(), &lists[1]});
}

}  // namespace

TEST_CASE("ids are numbered as a map numbers them") {
  std::mt19937 random(1);
  std::array<std::vector<std::string>, 2> lists;
  std::map<std::string, std::uint32_t> known;
  Numbers expected;
  for (std::size_t row = 0; row < 5000; ++row) {
    const auto number = random() % 3000;
    const std::string id = number < 300 ? "" : concat(std::string(number % 30, 'x'), number);
    lists.at(row < 2100 ? 0 : 1).push_back(id);
    expected.push_back(known.try_emplace(id, known.size()).first->second);
  }
  const IdNumbers numbers = numbers_of(lists[0], lists[1]);
  CHECK(numbers.of_rows == expected);
  CHECK(numbers.count == known.size());
}

TEST_CASE("a whole number is one id in any of its forms") {
  CHECK(numbers_of({"7", "007", "0", "7.5", "a7"}, {"7.0", "07.0", "000", "0.0", "70", "a07", "07.5"})
            .of_rows == Numbers{0, 0, 1, 2, 3, 0, 0, 1, 1, 4, 5, 6});
}

TEST_CASE("ids with the same hash stay apart") {
  const std::string one = "case-449778";
  const std::string other = "case-958599";
  REQUIRE(hash_of(one) >> 24U == hash_of(other) >> 24U);
  CHECK(numbers_of({one, "x", other}, {other, one}).of_rows == Numbers{0, 1, 2, 2, 0});
}
