#include "table/batch_reader.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::StartsWith;

namespace {

BatchReader reader_of(ColumnKind kind) { return BatchReader({.headers = {"x"}, .requests = {{0, kind}}}); }

}  // namespace

TEST_CASE("labels and keys from numbers are spelled as a text file has them") {
  for (const auto kind : {ColumnKind::label, ColumnKind::key}) {
    BatchReader reader = reader_of(kind);
    REQUIRE(reader.append_numbers(0, {1, NAN, 100000, -0.5}, 1));
    REQUIRE(reader.append_texts(0, {"unused", " 1\u00A0"}, {1}));
    REQUIRE(reader.append_numbers(0, {0, 1}, 2));
    CHECK(printed(reader.finish().value()) == "1:1 2: 3:100000 4:-0.5 5:1 6:[0, 1]");
  }
}

TEST_CASE("numbers and vectors come from numbers and from texts") {
  BatchReader numbers = reader_of(ColumnKind::number);
  REQUIRE(numbers.append_numbers(0, {0.5, NAN}, 1));
  REQUIRE(numbers.append_texts(0, {"25%", ""}, {1, 0}));
  CHECK(printed(numbers.finish().value()) == "1:0.5 2:_ 3:_ 4:0.25");

  BatchReader vectors = reader_of(ColumnKind::vector);
  REQUIRE(vectors.append_numbers(0, {NAN}, 1));
  REQUIRE(vectors.append_numbers(0, {1, 2, 3, 4}, 2));
  REQUIRE(vectors.append_texts(0, {"[5, 6]"}, {0}));
  CHECK(printed(vectors.finish().value()) == "1:<_><_> 2:<1><2> 3:<3><4> 4:<5><6>");
}

TEST_CASE("a bad value is refused with its row and column") {
  BatchReader reader = reader_of(ColumnKind::number);
  REQUIRE(reader.append_numbers(0, std::vector<double>(5000), 1));
  CHECK_THAT(printed(reader.append_texts(0, {"1", "high"}, {0, 1}).error()),
             StartsWith("line 5002, x: \"high\""));
}

TEST_CASE("batches that do not fit together are refused") {
  BatchReader reader({.headers = {"a", "b"}, .requests = {{0, ColumnKind::label}, {1, ColumnKind::number}}});
  CHECK_FALSE(reader.append_numbers(2, {1}, 1));
  CHECK_FALSE(reader.append_numbers(0, {1, 2, 3}, 2));
  CHECK_FALSE(reader.append_texts(0, {"a"}, {1}));
  REQUIRE(reader.append_numbers(0, {1, 0}, 1));
  REQUIRE(reader.append_numbers(1, {0.5}, 1));
  CHECK(reader.finish().error().message == "The column has 1 row, but \"a\" has 2.");
}
