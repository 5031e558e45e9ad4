#include <catch2/catch_test_macros.hpp>

#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

Decoded from_latin1(std::string_view encoded) {
  Decoded decoded{.guessed_code_page = "latin1"};
  for (const unsigned char byte : encoded) {
    if (byte >= 0x80) decoded.text += static_cast<char>(0xC0U | byte >> 6U);
    decoded.text += static_cast<char>(byte >= 0x80 ? byte & 0xBFU : byte);
  }
  return decoded;
}

}  // namespace

TEST_CASE("the decoder gets each label that is not ASCII once, and labels that become equal are merged") {
  const std::string text = "Ma\xDF;p\nb\xF6se;1\ngut\xA0;1\nb\xF6se;1\ngut;1\n";
  const Sample sample = sample_csv({.head = text, .whole = true}, {}, from_latin1).value();
  CHECK(sample.columns[0].header == "Maß");
  CHECK(sample.columns[0].cells == std::vector<std::string>{"böse", "gut", "böse", "gut"});

  std::vector<std::string> calls;
  const auto read = read_whole(order_for(sample, "l"), text, 7, [&](std::string_view cells) {
    calls.emplace_back(cells);
    return from_latin1(cells);
  });
  CHECK(calls == std::vector<std::string>{"Ma\xDF;p\nb\xF6se\ngut\xA0\n"});
  CHECK(printed(read) == "2:böse 3:gut 4:böse 5:gut");
  CHECK(std::get<LabelColumn>(read->table.columns[0]).spellings.size() == 2);
  CHECK(read->table.guessed_code_page == "latin1");
}

TEST_CASE("ids and labels keep their rows, whatever line breaks they hold") {
  const std::string text = "id,y\n\"\xE4\n\n1\",\xF6\nplain,\"\xFC\nx\"\n\xE4\xA0,z\n";
  const ReadOrder order = order_for(sample_of("id,y\n1,a\n2,b\n").value(), "il");
  CHECK(printed(read_whole(order, text, 5, from_latin1)) == "2:ä\n\n1|ö 5:plain|ü\nx 7:ä|z");
}

TEST_CASE("a file in ASCII needs no decoder") {
  const std::string text = "id,y\n1,a\n2,b\n";
  CHECK_FALSE(
      read_whole(order_for(sample_of(text).value(), "il"), text, 5, from_latin1)->table.guessed_code_page);
}
