// Checks the scanner against the reference reader at random chunk sizes, and that a file reads the same
// whole, in chunks and in slices. The first three bytes of an input choose the dialect, columns and sizes.

#include <random>

#include "csv/reference_reader.hpp"
#include "require.hpp"
#include "table/reading.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

void check_scanner(std::string_view text, unsigned options, std::minstd_rand& random) {
  Dialect dialect{.delimiter = ",;\t "[options % 4],
                  .skip = (options >> 2U) % 4,
                  .backslash_escapes = (options & 16U) != 0};
  if (options >= 224) dialect.quote.reset();
  const auto largest = 1 + random() % 200;
  require(scan_in_chunks(text, dialect, [&] { return 1 + random() % largest; }) ==
          ReferenceReader(text, dialect).read());
}

void check_reader(std::string_view text, unsigned options, std::minstd_rand& random) {
  const std::size_t head = random() % 2 == 0 ? text.size() : text.size() / 2;
  const auto sample =
      sample_csv({.head = text.substr(0, head), .whole = head == text.size(), .later = {text.substr(head)}},
                 {}, already_utf8);
  if (!sample) return;
  std::string kinds;
  for (std::size_t index = 0; index < std::min<std::size_t>(sample->columns.size(), 4); ++index) {
    kinds += (index == 0 ? "linv" : "lknv")[(options >> (2 * index)) % 4];
  }
  const ReadOrder order = order_for(*sample, kinds);
  const auto read = read_whole(order, text);
  require(printed(read_whole(order, text, 1 + random() % 100)) == printed(read));
  if (!read) return;
  require(printed(read_sliced(order, text, random() % 100)) == printed(read));

  // The sample's leading rows are the table's.
  require(sample->complete ? read->table.rows == sample->lines.size()
                           : read->table.rows >= sample->lines.size());
  for (std::uint32_t row = 0; row < sample->lines.size(); ++row)
    require(read->table.lines.line_of(row) == sample->lines[row]);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 3) return 0;
  std::minstd_rand random(data[2]);
  const std::string_view text(reinterpret_cast<const char*>(data) + 3, size - 3);
  check_scanner(text, data[0], random);
  check_reader(text, data[1], random);
  return 0;
}
