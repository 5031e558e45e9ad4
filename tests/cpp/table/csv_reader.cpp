#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <random>

#include "csv/limits.hpp"
#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

namespace {

/// A file of id, label, score, vector and free text, with the odd things that stand among rows.
std::string messy_file(std::mt19937& random, bool with_faults) {
  const auto pick = [&](const std::vector<std::string>& options) {
    return options[random() % options.size()];
  };
  const std::string end = pick({"\n", "\r\n", "\r\r\n"});
  std::string text = concat("Title", end, "id,y,p,v,text", end);
  for (auto rows = 1 + random() % 40; rows > 0; --rows) {
    text += concat(
        "k", random() % 30, ',', pick({"a", "b", " cat", "\"dog\"", "", "a longer label"}), ',',
        pick({"0.25", "1e-3", "", "NA", "\"0.5\"", "7%"}), ',', pick({"[1 2]", "\"[0.5, 1]\"", ""}), ',',
        pick({"", "5\" disk", "\"a,\"\"b\"\"\"", concat("\"x", end, "k1,a,1,,", end, "y\"")}), end);
    if (random() % 8 == 0) text += pick({"", ",,,,", "# note", "id,y,p,v,text", "k2,b"}) + end;
    if (with_faults && random() % 20 == 0)
      text += pick({"k,a,x", "k,a,1,[1]", "k,a,1,,,extra", "k,\"a"}) + end;
  }
  return text + pick({"", "k3,a,1"});
}

}  // namespace

TEST_CASE("any chunking and any slicing give the same table or the same problem") {
  std::mt19937 random(1);
  ReadOrder order = order_for(sample_of("Title\nid,y,p,v,text\nk,a,1,,x\nk,b,0.5,,x\n").value(), "ilnvk");
  int tables = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const std::string text = messy_file(random, trial % 3 == 0);
    order.expected_bytes = random() % (2 * text.size());
    const auto read = read_whole(order, text);
    tables += read ? 1 : 0;
    CAPTURE(text);
    REQUIRE(printed(read_whole(order, text, 1 + random() % 70)) == printed(read));
    REQUIRE(printed(read_sliced(order, text, 20 + random() % 200)) == printed(read));
  }
  CHECK(tables >= 100);
}

TEST_CASE("spellings are listed in order of first appearance, across slices too") {
  const std::string text = "y,p\nb,1\n1.0,1\n b ,1\n,1\n1,1\n\"b\",1\nNA,1\n";
  const auto read = read_sliced(order_for(sample_of(text).value(), "l"), text, 5).value();
  CHECK(std::get<LabelColumn>(read.table.columns[0]).spellings ==
        std::vector<std::string>{"b", "1.0", "", "1", "NA"});
}

TEST_CASE("two spellings are listed in the order of their initials") {
  const std::string text = "y,p\nyes,1\nno,1\nyes,1\n";
  const auto read = read_whole(order_for(sample_of(text).value(), "l"), text).value();
  const auto& labels = std::get<LabelColumn>(read.table.columns[0]);
  CHECK(labels.spellings == std::vector<std::string>{"no", "yes"});
  CHECK(std::ranges::equal(labels.codes, std::array{1, 0, 1}));

  // The first spelling of a class names it.
  const std::string one_class = "y,p\ncat,1\nCat,1\n";
  const auto kept = read_whole(order_for(sample_of(one_class).value(), "l"), one_class).value();
  CHECK(std::get<LabelColumn>(kept.table.columns[0]).spellings.front() == "cat");
}

TEST_CASE("the first bad cell of the file is reported, whatever its column") {
  CHECK_THAT(table_in("a,b\n1,2\n3,4\n5,x\ny,6\n7,8,9\n", "nn", {}, 12),
             StartsWith("line 4, b: \"x\" is not a number"));
}

TEST_CASE("vector cells") {
  CHECK(table_in("y,v\na,\nb,\"[1, 2]\"\na,NA\n", "-v") == "y|v / 2:<_><_> 3:<1><2> 4:<_><_>");
  CHECK_THAT(table_in("y,v\na,[1 2]\na,[1 2 3]\n", "-v"), StartsWith("line 3, v: The list has 3 numbers"));
  CHECK_THAT(table_in("y,v\na,[1 ... 3]\na,[1 2]\n", "-v"), ContainsSubstring("cut short"));
}

TEST_CASE("shown rows come with all their cells") {
  const std::string text = "y,t\na,\"one, two\"\n\nb,x\nb\n";
  ReadOrder order = order_for(sample_of(text).value(), "");
  order.shown_rows = {0, 2};
  CHECK(read_whole(order, text, 3).value().shown ==
        std::vector<std::vector<std::string>>{{"a", "one, two"}, {"b", ""}});
}

TEST_CASE("the stretches of some rows give the same cells as the whole file, from a fraction of its bytes") {
  std::string text = "\xEF\xBB\xBFTitle\r\nid,text\r\n";
  constexpr std::uint32_t rows = 3000;
  for (std::uint32_t row = 0; row < rows; ++row) {
    text += concat(row, ",\"", std::string(500, 'x'), "\r\n", row, '"', row + 1 < rows ? "\r\n" : "");
    if (row % 400 == 0) text += "# note\r\nid,text\r\n";
  }
  ReadOrder order = order_for(sample_of("Title\nid,text\n1,a\n2,b\n").value(), "i");
  const LineIndex lines = read_sliced(order, text, 20'000).value().table.lines;
  order.shown_rows = GENERATE(std::vector{0U, 1U, 1400U, rows - 1}, std::vector{401U, 2222U});

  CsvReader reader(order);
  std::uint64_t bytes = 0;
  for (const Stretch& stretch : lines.stretches_with(order.shown_rows)) {
    const std::uint64_t size = stretch.end.value_or(text.size()) - stretch.start;
    REQUIRE(stretch.start + size <= text.size());
    reader.enter(stretch);
    REQUIRE(feed(reader, std::string_view(text).substr(stretch.start, size)));
    bytes += size;
  }
  const auto shown = reader.finish(already_utf8).value().shown;
  CHECK(shown == read_whole(order, text).value().shown);
  CHECK(shown.back().front() == concat(order.shown_rows.back()));
  CHECK(bytes < text.size() / 10);
}

TEST_CASE("a label column is refused at the row that passes its limit; a key column has none") {
  std::string text = "number,text\n";
  for (std::uint32_t row = 0; row <= max_label_spellings; ++row) text += concat(row, ".5,t", row, '\n');
  const Sample sample = sample_of("number,text\n0.5,t0\n").value();
  CHECK_THAT(printed(read_whole(order_for(sample, "l"), text)),
             StartsWith("line 65002, number") && ContainsSubstring("regression"));
  CHECK_THAT(printed(read_sliced(order_for(sample, "-l"), text, 100'000)),
             StartsWith("line 65002, text") && ContainsSubstring("limit of 65,000"));
  const auto keys =
      std::get<KeyColumn>(read_sliced(order_for(sample, "-k"), text, 100'000).value().table.columns[0]);
  CHECK(keys.spellings.at(keys.codes.back()) == "t65000");
}
