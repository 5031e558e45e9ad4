#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "csv/limits.hpp"
#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using namespace std::string_view_literals;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("a small file is sampled whole, with its lines") {
  const Sample sample = sample_of("y,p\n\"a\", 0.5\n\nb\n").value();
  CHECK(sample.complete);
  CHECK(sample.lines == std::vector<std::uint64_t>{2, 4});
  CHECK(sample.columns.at(1).cells == std::vector<std::string>{"0.5", ""});
}

TEST_CASE("a large file gives its leading rows, and rows of the later pieces that make sense") {
  const std::string head = "y,p\n" + repeated("a,1\n", 1200) + "a,";
  const std::string sound = ".5\"\n" + repeated("b,\"0,5\"\n", 50) + "b,\"0";
  const std::string inside_quotes = repeated("some, free, text\nc,1\n", 50);
  const Sample sample = sample_csv({.head = head, .later = {sound, inside_quotes}}, {}, already_utf8).value();
  const auto& labels = sample.columns.at(0).cells;
  CHECK_FALSE(sample.complete);
  CHECK(sample.lines.size() == 1000);
  CHECK(std::ranges::count(labels, "b") == 49);
  CHECK(labels.size() == 1049);
  CHECK(sample.dialect.decimal == ',');
}

TEST_CASE("wide files are sampled up to the limit of columns") {
  const auto wide = [](std::size_t columns) {
    return repeated("p,", columns - 1) + "y\n" + repeated("0,", columns - 1) + "1\n";
  };
  CHECK(sample_of(wide(30'000)).value().columns.size() == 30'000);
  CHECK(sample_of(wide(max_columns + 1)).error().cause == Cause::past_limit);
}

TEST_CASE("files without rows") {
  for (const char* text : {"", " \n\n", "\xEF\xBB\xBF", "y_true,y_pred\n", "y_true,y_pred", "y,p\n,\n\n",
                           "# nothing yet\n", ",,\n"}) {
    CAPTURE(text);
    const auto sample = sample_of(text);
    REQUIRE_FALSE(sample);
    CHECK(sample.error().cause == Cause::empty);
    CHECK(sample.error().file == "test.csv");
  }
}

TEST_CASE("files that are no text tables are named") {
  for (const auto& [bytes, kind] :
       std::vector<std::pair<std::string_view, const char*>>{{"\x89PNG\r\n\x1A\n", "PNG picture"},
                                                             {"%PDF-1.7\n", "PDF"},
                                                             {"\x80\x04\x95", "pickle"},
                                                             {"\xD0\xCF\x11\xE0\xA1\xB1", ".xls"},
                                                             {"\x93NUMPY\x01\0"sv, ".npy"},
                                                             {"PK\x03\x04", "zip"},
                                                             {"shape: (100, 2)\n┌───┬───┐\n", "Polars"},
                                                             {"\n<!DOCTYPE html>", "web page"},
                                                             {"RIFF\x24\0\0\0WEBP"sv, "binary data"}}) {
    const Problem problem = sample_of(bytes).error();
    CHECK(problem.cause == Cause::not_a_table);
    CHECK_THAT(problem.message, ContainsSubstring(kind));
  }
}
