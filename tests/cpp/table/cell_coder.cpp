#include "table/texts/cell_coder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>
#include <random>

using namespace hitmiss;

TEST_CASE("cells are numbered as they first appear, whatever their sizes and the bytes after them") {
  const std::size_t longest = GENERATE(1, 3, 18);
  std::mt19937 random(longest);
  CellCoder coder;
  std::map<std::string, std::uint32_t> known;
  for (int step = 0; step < 20; ++step) {
    Texts texts;
    std::vector<std::uint32_t> expected;
    for (int row = 0; row < 100; ++row) {
      // Cells that differ in one byte at most, which may be a zero.
      std::string cell(row < step ? 1 : random() % (longest + 1), '\0');
      if (!cell.empty()) cell[random() % cell.size()] = static_cast<char>(random() % 4 * 85);
      texts.push_back(cell);
      expected.push_back(known.try_emplace(cell, known.size()).first->second);
    }
    std::vector<std::string_view> cells(texts.size());
    for (std::uint32_t row = 0; row < texts.size(); ++row) cells[row] = texts[row];
    std::vector<std::uint32_t> codes(cells.size());
    coder.encode(cells, codes.data());
    REQUIRE(codes == expected);
  }
}
