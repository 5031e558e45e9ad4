#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("thousands separators are told from decimal marks") {
  CHECK(table_in("w;p\n1.234;0,5\n12;0,25\n", "nn") == "w|p / 2:1234|0.5 3:12|0.25");
  CHECK(table_in("w,p\n\"1,234\",0.5\n12,0.25\n", "nn") == "w|p / 2:1234|0.5 3:12|0.25");
  CHECK(table_in("y;w\na;1,234\nb;0,500\n", "-n") == "y|w / 2:1.234 3:0.5");
  CHECK(table_in("y,w\na,1.234\nb,12\n", "-n") == "y|w / 2:1.234 3:12");
  CHECK(table_in("y,w\na,\"1,234\"\nb,\"1,234,567\"\n", "-n") == "y|w / 2:1234 3:1234567");
}

TEST_CASE("a number with two readings is refused with the option that settles it") {
  CHECK(table_in("y;w\na;12\nb;1.234\n", "-n") ==
        "line 3, w: The number \"1.234\" could mean 1.234 or 1234. Name the decimal mark with --decimal . or "
        "--decimal ,");
  CHECK_THAT(table_in("y,w\na,12\nb,\"1,234\"\n", "-n"), ContainsSubstring("could mean 1234 or 1.234"));
  CHECK(table_in("y;w\na;12\nb;1.234\n", "-n", {.decimal = ","}) == "y|w / 2:12 3:1234");
  CHECK(table_in("y;w\na;12\nb;1.234\n", "-n", {.decimal = "."}) == "y|w / 2:12 3:1.234");
}

TEST_CASE("a decimal mark that first shows after the sample is read rightly or refused") {
  CHECK(table_in("y;p\na;1\nb;0\na;0,5\n", "-n", {}, 12) == "y|p / 2:1 3:0 4:0.5");
  CHECK_THAT(table_in("y;p\na;0.1\nb;0.2\na;0,5\n", "-n", {}, 16),
             StartsWith("line 4, p: The number \"0,5\"") && ContainsSubstring("--decimal"));
  CHECK_THAT(table_in("y;p\na;0,1\nb;0,2\na;1.250\n", "-n", {}, 16), ContainsSubstring("could mean"));
}
