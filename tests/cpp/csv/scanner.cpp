#include <catch2/catch_test_macros.hpp>
#include <random>

#include "csv/limits.hpp"
#include "csv/reference_reader.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

Scanned scan(std::string_view text, const Dialect& dialect = {}) {
  return scan_in_chunks(text, dialect, [] { return SIZE_MAX; });
}

}  // namespace

TEST_CASE("fields keep their quotes, and records know their lines") {
  const Scanned expected{{{1, {"a", "\"b,\r\n\"\"c\""}}, {4, {"5\" disk", " \"d,e\" "}}, {5, {"", ""}}}};
  CHECK(scan("a,\"b,\r\n\"\"c\"\r\r\n\n5\" disk, \"d,e\" \r,") == expected);
}

TEST_CASE("a run of blanks is one delimiter") {
  const Scanned expected{{{1, {"  a", "\t\"b c\"", ""}}}};
  CHECK(scan("  a \t\"b c\" \n", {.delimiter = ' '}) == expected);
}

TEST_CASE("skipped lines may hold anything") {
  const Scanned expected{{{3, {"a"}}}};
  CHECK(scan("\xEF\xBB\xBF\"title\r\n\r\na", {.skip = 2}) == expected);
}

TEST_CASE("an unclosed quote is refused at the line where it opens") {
  CHECK(scan("a\n\"b\nb\",\"c\nd\n").problem_line == 3);
  CHECK(scan("a\n\"b\nc\n\"d\ne\n").problem_line == 2);
}

TEST_CASE("a record past the limit is refused") {
  const Scanned scanned = scan("a\n" + std::string(max_record_bytes + 1, 'x') + "\n");
  CHECK(scanned.rows.size() == 1);
  CHECK(scanned.problem_line == 2);
}

TEST_CASE("the scanner agrees with the reference reader at any chunk size") {
  std::mt19937 random(1);
  const std::vector<std::string> pieces{",",   ",",   "\n", "\r", "\r\n", "\"", "\"\"",
                                        ",\"", "\",", " ",  "\t", "\\",   "a",  "0.123456789"};
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text = trial % 9 == 0 ? "\xEF\xBB\xBF" : "";
    for (auto count = random() % 100; count > 0; --count) text += pieces[random() % pieces.size()];
    Dialect dialect{.delimiter = ",, \t"[random() % 4],
                    .skip = trial % 5 == 0 ? 2U : 0U,
                    .backslash_escapes = random() % 4 == 0};
    if (random() % 8 == 0) dialect.quote.reset();
    const auto largest = 1 + random() % 150;
    CAPTURE(text, dialect.delimiter, dialect.skip, dialect.backslash_escapes, largest);
    REQUIRE(scan_in_chunks(text, dialect, [&] { return 1 + random() % largest; }) ==
            ReferenceReader(text, dialect).read());
  }
}
